pencil-control = Schwungübungen
handwriting = Schreiben üben

down = Von oben nach unten
across = Von links nach rechts
waves = Wellen
bumps = Bögen
slants = Schräge Linien
zigzags = Zickzack
steps = Treppen
loops = Schleifen
spirals = Spiralen
instruction = Ziehe eine Linie von jedem Pfeil zu seinem Stern. Bleibe auf dem weißen Weg.

write-word = Schreibe „{ $word }“
write-one-stroke = Beginne bei Punkt 1 und folge dem Pfeil.
write-instruction = Beginne bei Punkt 1 und folge dem Pfeil. Gehe dann zum nächsten Punkt.

roads-described = Wege zum Nachspuren mit dem Stift: { $count }.
writing-described = Die Buchstaben von „{ $word }“ als Wege zum Nachspuren mit dem Stift.
