hidden-pictures = Ukryte obrazki
rule-mazes = Labirynty z zasadą
coding = Kodowanie

reveal = Co się tu ukrywa?
    .instruction = Znajdź drogę od startu do mety. Potem pokoloruj wszystkie jej pola.
    .answer = Widzę:

jump = Skoki po liczbach
    .instruction = Skacz o tyle pól, ile wskazuje liczba: w górę, w dół, w lewo lub w prawo. Wyląduj na gwiazdce.
    .example = W przykładzie: 3 w prawo, 1 w dół i 2 w lewo. Liczy się tylko pole, na którym lądujesz.
arrows = Idź za strzałkami
    .instruction = Przesuwaj się o dowolną liczbę pól w stronę, którą wskazuje twoja strzałka. Stań na gwiazdce.
    .example = W przykładzie: o 3 pola, potem o 1, potem o 2. Liczy się tylko pole, na którym stajesz.
no-left = Zakaz skrętu w lewo
    .instruction = Dojedź autem do gwiazdki. Nigdy nie skręcaj w lewo, nawet na zakręcie, i nie zawracaj.
    .example = Każdy ruch kończy się na następnej kropce albo na gwiazdce. W przykładzie trzy skręty w prawo zastępują skręt w lewo.
shapes = Koło, kwadrat, trójkąt
    .instruction = Dojdź do gwiazdki przez koło, potem kwadrat, potem trójkąt, i znów od początku.
    .example = Przykład prowadzi przez koło, kwadrat, trójkąt i koło. Możesz wrócić na tę samą kropkę.
moves = Najkrótsza droga to { $count } { $count ->
        [one] ruch
        [few] ruchy
        [many] ruchów
       *[other] ruchu
    }.

follow = Wykonaj program
    .instruction = Przesuwaj robota zgodnie z programem. Otocz kółkiem obrazek, na którym się zatrzyma.
write = Napisz program
    .instruction = Doprowadź robota do gwiazdki tak, by nie wpadł na ścianę. W każdym okienku narysuj jedno polecenie.
debug = Znajdź błąd
    .instruction = Robot ma stanąć na gwiazdce i nie wpaść na ścianę, ale jedno polecenie jest błędne. Otocz je kółkiem i narysuj pod nim właściwe.
    .answer = W okienku { $number } powinno być:
repeat = Użyj pętli
    .instruction = Doprowadź robota do gwiazdki tak, by nie wpadł na ścianę. W każdym kwadratowym okienku narysuj jedno polecenie, a w okrągłe wpisz liczbę.
    .example = Pętla powtarza polecenia, które są w środku. Ta wykonuje swoje dwa polecenia 3 razy.

arrow-commands = Każda strzałka przesuwa robota o jedno pole.
forward = naprzód
    .meaning = Idź o jedno pole naprzód.
turn-left = obrót w lewo
    .meaning = Obróć się w lewo, w miejscu.
turn-right = obrót w prawo
    .meaning = Obróć się w prawo, w miejscu.

mixes-left-and-right = Pomylono lewą i prawą stronę
counts-the-start = Policzono start jako krok
stops-early = Pominięto ostatnie polecenie
steps-on-a-turn = Zrobiono krok przy każdym obrocie
turns-as-the-reader = Użyto własnej lewej i prawej strony, a nie robota

rule-described = Labirynt z zasadą.
rows = Jego wiersze: { $rows }.
grid-described = Robot na planszy o wymiarach { $side } na { $side }.
program-described = Program: { $program }.
empty-box = puste okienko
