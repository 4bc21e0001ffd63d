goal-title = Dein Ziel
first-goal = Zuerst müssen { counted-tokens } gleichzeitig auf Dreiecken stehen.
second-goal = Bringe dann { counted-tokens } auf Quadrate. Jede Figur darf jedes Dreieck und jedes Quadrat nutzen. Es gibt genau eine Lösung, und sie hat { counted-moves }.
set-up-title = Aufbau
set-up = Schneide die Teile aus. Lege Plättchen 1 so, dass sein N-Pfeil von dir weg zeigt: Dort ist Norden. Stelle jede Figur auf ihren Buchstaben und den Marker auf Treppe. Lass die anderen Plättchen in ihrer Reihenfolge. Du darfst sie jederzeit ansehen.
rules-title = So wird gespielt
rules =
    Die Aktionen kommen immer wieder in dieser Reihenfolge: Treppe, Nord, Ost, Suche, Süd, West. Wähle für jede eine Figur, die sie ausführt, und rücke dann den Marker weiter.
    Du darfst nie eine Aktion auslassen. Kann keine Figur sie ausführen, steckst du fest: Fang neu an.
    Bei Nord, Ost, Süd und West gleitet eine Figur in diese Richtung. Sie darf über Treppenpunkte gleiten und auf ein anderes Plättchen, wo zwei Türen aneinanderstoßen. Eine Tür ist eine Lücke im Rand eines Plättchens.
    Für Treppe muss eine Figur auf einem Punkt am Ende einer Treppe stehen.
    Für Suche muss eine Figur auf einem Feld mit Lupe stehen, dessen Tür zu einem freien Platz zeigt, und ein Plättchen muss übrig sein. Die Figur bleibt stehen.
    Keine Figur darf auf ein Feld, auf dem schon irgendeine Figur stand oder über das eine geglitten ist. Markiere benutzte Felder leicht mit Bleistift, auch die Startfelder.
picture-captions =
    Gleiten: Ziehe geradeaus, ein Feld oder mehr. Halte, wo du willst, aber geh nie durch eine Wand.
    Treppe: Springe von einem Punkt zum anderen, egal wie herum. Die Felder dazwischen bleiben unbenutzt.
    Suche: Lege das nächste Plättchen Tür an Tür. Sein Pfeil zeigt von der Figur weg.
actions =
    Treppe
    Nord
    Ost
    Suche
    Süd
    West
example-title = Eine erste Runde als Beispiel
example-caption = Dies ist ein anderes Rätsel, nicht deines. Jeder Kreis zeigt, wo ein Zug endet.
climbs = Treppe: { $token } steht auf einem Punkt und springt zum anderen Ende. Notiere „{ $token }“.
slides = { $way }: { $token } gleitet { counted-cells } weit. Notiere „{ $token } { $cells }“.
searches = Suche: { $token } steht auf einem Feld mit Lupe, also kommt Plättchen 2 an dessen Tür. Notiere „{ $token } Plättchen 2“.
notes-title = Deine Züge
notes = Notiere jeden Zug mit Bleistift, eine Runde pro Zeile. Steckst du fest, kannst du so zu deiner letzten Wahl zurückgehen.
cut-out = Zum Ausschneiden
marker = Marker
tile = Plättchen
key-explanation = Lies die Tabelle Zeile für Zeile. „A 3“ heißt, dass Figur A drei Felder weit gleitet, und „A Plättchen 2“, dass sie sucht und Plättchen 2 legt. Ein Kreis im Bild zeigt, wo ein Zug endet. Dreieck und Quadrat zeigen die Züge, nach denen alle Figuren darauf stehen.
pieces-description = Teile zum Ausschneiden: Plättchen mit vier mal vier Feldern, dann die Figuren, der Marker und die Aktionsleiste.
key-description = Die Plättchen, wie sie gelegt werden, mit dem Weg jeder Figur. Die Tabelle nennt dieselben Züge.

counted-tokens = { $tokens ->
        [2] beide Figuren
       *[other] alle { $tokens } Figuren
    }
counted-cells = { $cells } { $cells ->
        [1] Feld
       *[other] Felder
    }
counted-moves = { $moves } { $moves ->
        [1] Zug
       *[other] Züge
    }
