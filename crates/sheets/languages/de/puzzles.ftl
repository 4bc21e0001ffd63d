hidden-pictures = Versteckte Bilder
rule-mazes = Labyrinthe mit Regel
coding = Programmieren

reveal = Was versteckt sich hier?
    .instruction = Finde den Weg vom Start zum Ziel. Male dann alle Felder des Weges aus.
    .answer = Ich sehe:

jump = Zahlensprünge
    .instruction = Springe so viele Felder, wie die Zahl sagt: nach oben, unten, links oder rechts. Lande auf dem Stern.
    .example = Im Beispiel geht es 3 nach rechts, 1 nach unten und 2 nach links. Nur das Feld, auf dem du landest, zählt.
arrows = Folge den Pfeilen
    .instruction = Gehe beliebig viele Felder in die Richtung, in die dein Pfeil zeigt. Lande auf dem Stern.
    .example = Im Beispiel geht es 3 Felder weit, dann 1, dann 2. Nur das Feld, auf dem du landest, zählt.
no-left = Links abbiegen verboten
    .instruction = Fahre das Auto zum Stern. Biege nie links ab, auch nicht in einer Kurve, und wende nie.
    .example = Jeder Zug endet am nächsten Punkt oder am Stern. Das Beispiel zeigt: Dreimal rechts ersetzt einmal links.
shapes = Kreis, Quadrat, Dreieck
    .instruction = Gehe zum Stern: über einen Kreis, dann ein Quadrat, dann ein Dreieck und wieder von vorn.
    .example = Das Beispiel führt über Kreis, Quadrat, Dreieck und Kreis. Du darfst zu einem Punkt zurückkommen.
moves = Der kürzeste Weg hat { $count } Züge.

follow = Folge dem Programm
    .instruction = Bewege den Roboter so, wie das Programm es sagt. Kreise das Bild ein, auf dem er stehen bleibt.
write = Schreibe das Programm
    .instruction = Bringe den Roboter zum Stern, ohne an eine Wand zu stoßen. Zeichne in jedes Kästchen einen Befehl.
debug = Finde den Fehler
    .instruction = Der Roboter soll auf dem Stern anhalten, ohne an eine Wand zu stoßen, aber ein Befehl ist falsch. Kreise ihn ein und zeichne den richtigen darunter.
    .answer = In Kästchen { $number } gehört:
repeat = Nutze eine Schleife
    .instruction = Bringe den Roboter zum Stern, ohne an eine Wand zu stoßen. Zeichne in jedes Kästchen einen Befehl und schreibe eine Zahl in den Kreis.
    .example = Eine Schleife wiederholt die Befehle, die in ihr stehen. Diese führt ihre zwei Befehle 3-mal aus.

arrow-commands = Jeder Pfeil bewegt den Roboter ein Feld weiter.
forward = vorwärts
    .meaning = Gehe ein Feld vor.
turn-left = nach links drehen
    .meaning = Auf der Stelle links drehen.
turn-right = nach rechts drehen
    .meaning = Auf der Stelle rechts drehen.

mixes-left-and-right = Links und rechts verwechselt
counts-the-start = Das Startfeld als Schritt gezählt
stops-early = Den letzten Befehl ausgelassen
steps-on-a-turn = Bei jeder Drehung einen Schritt gemacht
turns-as-the-reader = Links und rechts von sich aus gesehen, nicht vom Roboter

rule-described = Ein Labyrinth mit einer Regel.
rows = Die Zeilen: { $rows }.
grid-described = Ein Roboter auf einem Gitter aus { $side } mal { $side } Feldern.
program-described = Das Programm: { $program }.
empty-box = ein leeres Kästchen
