lesson = Lektion
rule = Die Regel
ends = Der Eingang schließt sich hinter dir. Das Ziel ist das letzte Feld im Labyrinth: Hör auf, sobald du es betrittst.
example = Ein gelöstes Beispiel
when-it-works = Wann es klappt
when-it-fails = Wann es nicht klappt
terms-title = Wichtige Begriffe
pseudocode = Pseudocode

compare-title = Neun Arten, ein Labyrinth zu lösen
compare-idea = Jede Methode wird am selben Labyrinth erprobt. Manche gehen hindurch; andere sehen es von oben und prüfen oder schattieren Felder.
results = So schneiden sie ab
result-columns =
    Methode
    Ergebnis
    Aufwand
    Weg
solved = gelöst
which-to-use = Welche wofür?
uses =
    Auf Papier: Sackgassen füllen. Du siehst das ganze Labyrinth, und das Schattieren führt dich nie in die Irre.
    Im Heckenlabyrinth: eine Hand an der Wand, wenn der Ausgang am Rand liegt; Trémaux’ Markierungen mit Kreide, wenn das nicht sicher ist.
    Für einen Roboter: die Flutfüllung, die die Wände unterwegs lernt. Hat er nur einen Kompass: Pledge.
    Für ein Programm: Die Breitensuche ist am einfachsten. A* und zwei Fronten prüfen oft weniger Felder.
pencil-tips-title = Tipps für den Bleistift
pencil-tips =
    Geh vom Ziel aus rückwärts. Von dort ist der Weg oft klarer.
    Schau an einer Kreuzung erst voraus, bevor du den Stift bewegst.
    Suche eine Engstelle, durch die jeder Weg führt, und löse die zwei Hälften nacheinander.
    Macht es keinen Spaß mehr, nimm eine leichtere Stufe. Versuche dieses an einem anderen Tag wieder.

left-hand = Die Linke-Hand-Regel
    .idea = So findest du sogar im Dunkeln hinaus.
    .steps =
        Geh hinein und lege die linke Hand an die Wand.
        Geh weiter und nimm die Hand nie weg.
        Folge in einer Sackgasse der Wand herum und wieder hinaus.
        Mach weiter, bis du am Ziel bist.
    .works = In jedem Labyrinth ohne Schleifen und in jedem ebenen, bei dem Start und Ziel in der Außenwand liegen. Du brauchst weder Karte noch Gedächtnis.
    .fails = Wenn eine Schleife ganz um das Ziel oder den Start führt. Die Wände darin sind eine Insel, die deine Hand weder erreichen noch verlassen kann.
    .task = Lass die linke Hand an der Wand.
    .legend = Die gepunktete Linie folgt der Wand, in Sackgassen hinein und wieder heraus.

right-hand = Die Rechte-Hand-Regel
    .idea = So findest du sogar im Dunkeln hinaus.
    .steps =
        Geh hinein und lege die rechte Hand an die Wand.
        Geh weiter und nimm die Hand nie weg.
        Folge in einer Sackgasse der Wand herum und wieder hinaus.
        Mach weiter, bis du am Ziel bist.
    .works = In jedem Labyrinth ohne Schleifen und in jedem ebenen, bei dem Start und Ziel in der Außenwand liegen. Du brauchst weder Karte noch Gedächtnis.
    .fails = Wenn eine Schleife ganz um das Ziel oder den Start führt. Die Wände darin sind eine Insel, die deine Hand weder erreichen noch verlassen kann.
    .task = Lass die rechte Hand an der Wand.
    .legend = Die gepunktete Linie folgt der Wand, in Sackgassen hinein und wieder heraus.

dead-end-filling = Sackgassen füllen
    .idea = Schattiere jeden falschen Weg, und der richtige bleibt übrig.
    .steps =
        Finde jede Sackgasse: ein Feld mit nur einem Ausgang. Start und Ziel zählen nicht.
        Schattiere sie alle. Das ist eine Runde.
        Dabei entstehen neue Sackgassen. Schattiere sie in der nächsten Runde.
        Hör auf, wenn es keine mehr gibt. Folge nun den weißen Feldern.
    .works = Immer, wenn du das ganze Labyrinth siehst. Nie wird ein Feld schattiert, das ein Weg zum Ziel braucht.
    .fails = Eine Schleife hat keine Sackgasse. Sie bleibt weiß, und du musst noch wählen. Und wenn du im Labyrinth stehst, geht es nicht.
    .task = Schattiere zuerst die Sackgassen.
    .legend = Jede Zahl ist die Runde, in der ihr Feld schattiert wurde. Die gepunktete Linie ist ein Weg zum Ziel.

tremaux = Trémaux’ Markierungen
    .idea = Mit einem Stück Kreide findest du aus jedem Labyrinth.
    .steps =
        Eine Kreuzung ist ein Feld mit drei oder mehr Gängen oder der Start. Setze jedes Mal einen Punkt in die Öffnung eines Gangs, wenn du durch ihn eine Kreuzung betrittst oder verlässt.
        Nimm an einer neuen Kreuzung einen Gang ohne Punkt. Kehre in einer Sackgasse um.
        Führt dich ein neuer Gang zu einer Kreuzung, die schon Punkte hatte, kehre um.
        Nimm sonst den Gang mit den wenigsten Punkten. Nimm nie einen mit zwei.
        Hast du die Wahl, nimm den ersten Gang im Uhrzeigersinn ab oben: oben, rechts, unten, links.
    .works = In jedem Labyrinth, auch mit Schleifen, wo das Ziel auch liegt. Die Gänge mit einem Punkt führen vom Start zum Ziel.
    .fails = Gibt es einen Weg, findest du immer einen, aber oft nicht den kürzesten. Du musst Markierungen machen können.
    .task = Nutze Trémaux’ Markierungen und probiere oben, rechts, unten, links.
    .legend = Schattiert: begangen. Zwei Punkte: ein Irrweg. Ein Punkt und das weiße Band: der Weg.

pledge = Die Pledge-Regel
    .idea = Mittendrin verirrt? Zähle deine Drehungen, und du kommst von einer Insel los.
    .steps =
        Beginne mit dem Zähler auf 0 und geh auf dem Blatt nach oben.
        Hält dich eine Wand auf, dreh dich nach rechts und folge ihr mit der linken Hand.
        Zähle für jede Vierteldrehung nach rechts 1 dazu. Ziehe für jede nach links 1 ab.
        Lass die Wand erst los, wenn der Zähler auf 0 steht, und geh wieder nach oben.
    .works = Von überall in einem ebenen Labyrinth, wenn der Ausgang in der Außenwand liegt. Du entkommst den Inseln, an denen die Hand an der Wand hängen bleibt.
    .fails = Wenn das Ziel im Inneren liegt. Die Regel führt dich zur Außenwand und hält dich dann dort fest.
    .task = Nutze die Pledge-Regel.
    .legend = Die Pfeile zeigen, wie du gehst. Jede eingekreiste Zahl ist der Zählerstand nach der Drehung dort.

bfs = Breitensuche mit Zahlen
    .idea = Breite dich vom Start aus wie Wasser und zähle dabei mit.
    .steps =
        Schreibe 0 in das Startfeld.
        Schreibe 1 in jedes leere Feld, das einen Schritt von einer 0 entfernt ist, dann ebenso 2 neben jede 1 und so weiter.
        Hör nach der Runde auf, in der das Ziel seine Zahl bekommt.
        Geh vom Ziel zurück, immer zu einer um 1 kleineren Zahl.
    .works = In jedem Labyrinth, das du ganz siehst. Der gefundene Weg ist immer ein kürzester.
    .fails = Es klappt immer, aber du nummerierst fast alle Felder, auch die, die vom Ziel wegführen.
    .task = Nummeriere die Felder vom Start aus.
    .legend = Jede Zahl nennt die Schritte ab Start. Die Kreise sind ein kürzester Weg; jeder gleich kurze ist auch richtig.

two-fronts = Zwei Fronten
    .idea = Nummeriere von beiden Enden aus, bis sich die Zahlen in der Mitte treffen.
    .steps =
        Schreibe 0 in das Startfeld und mit einer anderen Farbe 0 ins Ziel.
        Schreibe 1 in jedes leere Feld, das einen Schritt vom Start entfernt ist. Mach dann dasselbe beim Ziel.
        Mach abwechselnd mit 2, 3 usw. weiter. Hör auf, sobald eine Farbe mit einer Zahl fertig ist und nur ein Schritt die Farben trennt.
        Folge von dort, wo sie sich berühren, den Zahlen nach beiden Seiten abwärts.
    .works = In jedem Labyrinth, das du ganz siehst. Du findest einen kürzesten Weg, oft mit weniger Zahlen als bei einer Front.
    .fails = Du musst wissen, wo das Ziel ist. Wer im Labyrinth steht, hat also nichts davon.
    .task = Nummeriere die Felder von beiden Enden aus.
    .legend = Hell: Schritte ab Start. Dunkler: Schritte ab Ziel. Die Kreise sind ein kürzester Weg; jeder gleich kurze ist auch richtig.

astar = Die A*-Suche
    .idea = Suche zuerst dort, wo der ganze Weg am kürzesten sein könnte.
    .steps =
        Die Schätzung eines Felds sind seine Schritte zum Ziel, wenn es keine Wände gäbe. Sein Wert sind seine Schritte ab Start plus seine Schätzung. Schreibe 0 + Schätzung ins Startfeld.
        Ein unschattiertes Feld mit Wert wartet. Schattiere das mit dem kleinsten Wert. Bei Gleichstand nimm die kleinere Schätzung, dann das Feld weiter oben auf dem Blatt, dann das weiter links.
        War es nicht das Ziel, schreibe Schritte + Schätzung in jedes unschattierte Feld einen Schritt davon entfernt. Hat ein Feld schon einen Wert, gilt der kleinere. Weiter bei 2.
        Geh vom Ziel zurück, immer zu einem schattierten Feld mit einem Schritt weniger.
    .works = In jedem Labyrinth, das du ganz siehst. Die Schätzung ist nie zu hoch, also ist der Weg immer ein kürzester.
    .fails = Führt der Weg weit vom Ziel fort, hilft die Schätzung nicht, und A* prüft so viele Felder wie die Breitensuche.
    .task = Nutze die A*-Suche.
    .legend = Jede Summe ist Schritte + Schätzung. Schattiert: geprüft. Gestrichelt: wartet noch. Die Kreise sind ein kürzester Weg.

flood-fill = Die Flutfüllung
    .idea = So löst eine Robotermaus ein Labyrinth, das sie nicht sehen kann.
    .steps =
        Nimm an, die einzigen Wände sind der Rand und die der Felder, die du schon betreten hast.
        Nummeriere jedes Feld mit seinen Schritten ab Ziel.
        Geh auf eine kleinere Zahl: die erste in der Folge oben, rechts, unten, links. Versperren Wände jede kleinere Zahl, nummeriere neu.
        Nummeriere im Ziel neu und folge den Zahlen vom Start aus mit dem Finger abwärts. Kommst du über unbetretene Felder, nummeriere von diesen aus und geh genauso zu einer 0. Wiederhole das, bis du über keines mehr kommst.
    .works = In jedem ebenen Labyrinth aus Quadraten, wenn du weißt, wo das Ziel ist. Am Ende ist ein kürzester Weg bewiesen.
    .fails = Du gehst weit, um einen kurzen Weg zu finden, und das viele Nummerieren dauert ohne Computer lange.
    .task = Sei der Roboter: Nutze die Flutfüllung.
    .legend = Schattiert: betreten. Blasse Wände: nie gesehen. Zahlen: Schritte zum Ziel. Kreise: der Weg.

bfs-program = Die Breitensuche als Programm
    .terms =
        Suchfront
          Die Felder, die die Suche erreicht hat, von denen sie aber noch nicht weitergegangen ist.
        Warteschlange
          Ein Feld stellt sich hinten an und verlässt sie vorn. Was zuerst hineinkommt, kommt also zuerst heraus.
        Heuristik
          Eine Schätzung, wie weit es noch ist. Diese Suche nutzt keine und breitet sich daher gleichmäßig in alle Richtungen aus.
    .lines =
        schritte[start] = 0
        stelle den Start in die Warteschlange
        solange die Warteschlange nicht leer ist:
         feld = entnimm das vorderste der Warteschlange
         wenn feld das Ziel ist:
          gib schritte[feld] zurück
         für jeden nachbar, einen Schritt von feld entfernt:
          wenn nachbar noch keine schritte hat:
           schritte[nachbar] = schritte[feld] + 1
           stelle nachbar hinten in die Warteschlange
        gib „kein Weg“ zurück
    .remark = Die Warteschlange enthält die Suchfront. Jede 1 verlässt sie vor jeder 2, also ist die erste Zahl, die ein Feld bekommt, seine kleinste.

two-fronts-program = Zwei Fronten als Programm
    .terms =
        Bidirektionale Suche
          Der Fachbegriff für eine Suche von beiden Enden aus.
        Suchfront
          Die Felder, die die Suche erreicht hat, von denen sie aber noch nicht weitergegangen ist.
        Warteschlange
          Ein Feld stellt sich hinten an und verlässt sie vorn. Was zuerst hineinkommt, kommt also zuerst heraus.
        Heuristik
          Eine Schätzung, wie weit es noch ist. Diese Suche braucht keine: Sie spart Arbeit, indem sie beide Suchfronten klein hält.
    .lines =
        schritte[start] = 0, stelle den Start in Warteschlange A
        schritte[ziel] = 0, stelle das Ziel in Warteschlange B
        solange keine der Warteschlangen leer ist:
         schlange = abwechselnd A und B
         für jedes feld, das jetzt in schlange steht:
          entnimm feld vorn aus schlange
          für jeden nachbar, einen Schritt von feld entfernt:
           wenn nachbar vom anderen Ende erreicht wurde:
            gib schritte[feld] + 1 + schritte[nachbar] zurück
           wenn nachbar noch keine schritte hat:
            schritte[nachbar] = schritte[feld] + 1
            stelle nachbar hinten in schlange
        gib „kein Weg“ zurück
    .remark = Jede Warteschlange enthält eine Suchfront. Erst nach einer ganzen Runde ist das andere Ende dran, also ist der erste gefundene Weg ein kürzester.

astar-program = Die A*-Suche als Programm
    .terms =
        Suchfront
          Die Felder, die die Suche erreicht hat, von denen sie aber noch nicht weitergegangen ist.
        Heuristik
          Eine Schätzung, wie weit es noch ist. Hier sind es die Schritte zum Ziel, wenn es keine Wände gäbe.
        Zulässig
          So heißt eine Heuristik, die nie zu hoch schätzt. Mit ihr findet A* immer einen kürzesten Weg.
        Prioritätswarteschlange
          Eine Warteschlange, die der kleinste Wert zuerst verlässt, egal wie spät er dazukam.
    .lines =
        schritte[start] = 0
        stelle den Start in die Warteschlange
        solange die Warteschlange nicht leer ist:
         feld = entnimm das mit minimalem schritte + schätzung
         wenn feld das Ziel ist:
          gib schritte[feld] zurück
         für jeden nachbar, einen Schritt von feld entfernt:
          wenn schritte[nachbar] fehlt oder > schritte[feld] + 1:
           schritte[nachbar] = schritte[feld] + 1
           stelle nachbar in die Warteschlange
        gib „kein Weg“ zurück
    .remark = Die Prioritätswarteschlange enthält die Suchfront. Wäre jede Schätzung 0, so wäre dies die Breitensuche.

question-turns-back = Wie oft kehrst du um?
question-steps-walked = Wie viele Schritte gehst du, von Feld zu Feld?
question-shortest-route = Kürzester Weg: Wie viele Schritte von Feld zu Feld?
question-dead-ends = Wie viele Sackgassen gibt es am Anfang?
question-rounds = Wie viele Runden brauchst du zum Schattieren?
question-marked-route = Ein-Punkt-Weg: Wie viele Schritte von Feld zu Feld?
question-highest-count = Was ist der höchste Stand deines Zählers?
question-last-count = Wie steht der Zähler beim Schritt ins letzte Feld?
question-cells-numbered = Wie viele Felder bekommen die Zahl { $number }?
question-highest-from-start = Was ist die größte Zahl in der Farbe des Starts?
question-highest-from-finish = Was ist die größte Zahl in der Farbe des Ziels?
question-start-score = Welchen Wert hat das Startfeld?
question-cells-shaded = Wie viele Felder schattierst du, mit Start und Ziel?
question-first-number = Welche Zahl bekommt das Startfeld zuerst?
question-steps-to-finish = Nach wie vielen Schritten bist du erstmals im Ziel?

caption-steps = { $count } { $count ->
        [1] Schritt
       *[other] Schritte
    }
caption-cells = { $count } { $count ->
        [1] Feld
       *[other] Felder
    }
caption-shaded-so-far = Nach Runde { $round }: { counted-shaded } schattiert.
caption-all-shaded = Nach Runde { $round } ist keine mehr übrig. Der Weg hat { counted-route }.
caption-numbered-as-far-as = Bis { $number } nummeriert.
caption-numbered-so-far = Bisher { counted-numbered } nummeriert.
caption-finish-numbered = Das Ziel ist { counted-route } entfernt; { counted-numbered } nummeriert.
caption-fronts-touch = Die Farben berühren sich. Der Weg hat { counted-route }.
caption-frontier = Mitten in der Suche. Die Suchfront ist gestrichelt umrahmt.
caption-start-shaded = Der Start ist schattiert. Die gestrichelten Felder warten.
caption-lowest-score = Der kleinste wartende Wert ist { $steps }+{ $guess }, also ist er dran.
caption-scores-tie = Gleichstand bei { $score }. { $steps }+{ $guess } hat die kleinere Schätzung und ist dran.
caption-finish-shaded = Das Ziel ist { counted-route } entfernt; { counted-shaded } schattiert.
caption-new-junction = Eine neue Kreuzung: Nimm den ersten Gang ohne Punkt.
caption-dead-end = Eine Sackgasse: Kehre um.
caption-old-junction = Ein neuer Gang führt zu einer alten Kreuzung: Kehre um.
caption-no-dot = Zurück an einer Kreuzung: Nimm den Gang ohne Punkt.
caption-one-dot = Alle Gänge haben Punkte: Nimm den mit nur einem.
caption-count-at-ring = Nach { counted-walked-dative }, am Kreis, steht der Zähler auf { $count }.
caption-robot-begins = Anfangs kennt der Roboter fast keine Wände.
caption-robot-proves = Nach { counted-walked-dative } ist bewiesen: Der kürzeste Weg hat { counted-route }.
caption-chalked-out = In { counted-walked-dative } draußen. Die Einzelpunkte zeigen einen Weg der Länge { $route }.
caption-at-ring = Nach { counted-walked-dative } bist du am Kreis.
caption-walked-out = In { counted-walked-dative } draußen, auf einem Weg der Länge { $route }.
caption-hand-comes-back = Wozu zählen? Nur mit der Hand an der Wand bist du nach { counted-walked-dative } wieder am Start.
caption-bfs-numbers = Im selben Labyrinth schattiert die Breitensuche { counted-numbered }. A* hat { $shaded } schattiert.
caption-misses-star = Nach { counted-walked-dative } geht es von vorn los, und der Stern ist verfehlt.

counted-shaded = { $shaded } { $shaded ->
        [1] Feld
       *[other] Felder
    }
counted-route = { $route } { $route ->
        [1] Schritt
       *[other] Schritte
    }
counted-numbered = { $numbered } { $numbered ->
        [1] Feld
       *[other] Felder
    }
counted-walked-dative = { $walked } { $walked ->
        [1] Schritt
       *[other] Schritten
    }
