pencil-control = Ćwiczenia grafomotoryczne
handwriting = Nauka pisania

down = Linie pionowe
across = Linie poziome
waves = Fale
bumps = Łuki
slants = Linie ukośne
zigzags = Zygzaki
steps = Schodki
loops = Pętelki
spirals = Spirale
instruction = Poprowadź linię od każdej strzałki do jej gwiazdki. Trzymaj się białej drogi.

write-word = Napisz „{ $word }”
write-one-stroke = Zacznij od kropki 1 i rysuj zgodnie ze strzałką.
write-instruction = Zacznij od kropki 1 i rysuj zgodnie ze strzałką. Potem przejdź do następnej kropki.

roads-described = Drogi do przejścia ołówkiem: { $count }.
writing-described = Litery napisu „{ $word }” jako drogi do przejścia ołówkiem.
