### German.

own-name = Deutsch
other-names = { "" }
direction = left-to-right
alphabet = English

between-sentences = { " " }
between-items = { ", " }
between-long-items = { "; " }
comma = { ", " }

maze = Labyrinth
mazes = Labyrinthe
tile-puzzle = Plättchenrätsel
daily = Labyrinth des Tages
key = Lösung
keys = Lösungen
hint = Tipp
name = Name
date = Datum
start = Start
finish = Ziel
sheet = Blatt
set = Serie
round = Runde
part = Teil
solution = Lösung
solutions = Lösungen
contents = Inhalt
solution-on-page = Lösung auf Seite #
belongs-to = Dieses Buch gehört
ages = Alter
large-print = Großdruck
certificate = Urkunde
for-finishing = Gut gemacht! Du hast dieses Buch geschafft:
awarded-to = Verliehen an
signed = Unterschrift
to-finish = Zeichne einen Weg vom Start zum Ziel, ohne durch eine Wand zu gehen.
to-star = Zeichne einen Weg vom Start zum Stern, ohne durch eine Wand zu gehen.
to-picture = Zeichne eine Linie von einem Bild zum anderen, ohne eine Wand zu kreuzen.
from-dot = Beginne am Punkt und finde den Ausgang.
dot-to-star = Beginne am Punkt und finde den Weg zu einem Stern.
along-the-road = Folge der Straße vom Pfeil bis zum Stern.
bridges = Du darfst unter Brücken hindurch.
par = Par ist #: Jeder Weg bis zur nächsten Kreuzung ist ein Zug.
dead-ends = Schattiert: Sackgassen
some-dead-ends = Einige Sackgassen
shortest-route = Gepunktet: ein kürzester Weg
par-route = Gepunktet: ein Weg mit den wenigsten Zügen
last-stretch = Das letzte Stück
bottleneck = Jeder Weg führt hier durch

level-starter = Einstieg
level-easy = Leicht
level-medium = Mittel
level-tricky = Knifflig
level-hard = Schwer
level-expert = Profi
level-master = Meister

word-maze = Das Labyrinth „{ $word }“

mazes-counted =
    { $count ->
        [one] Labyrinth
       *[other] Labyrinthe
    }

full-date = { $day }. { $month } { $year }
weekday-and-date = { $weekday }, { $date }
monday = Montag
tuesday = Dienstag
wednesday = Mittwoch
thursday = Donnerstag
friday = Freitag
saturday = Samstag
sunday = Sonntag
january = Januar
february = Februar
march = März
april = April
may = Mai
june = Juni
july = Juli
august = August
september = September
october = Oktober
november = November
december = Dezember
