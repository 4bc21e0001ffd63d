goal-title = Twój cel
first-goal = Najpierw ustaw { counted-tokens } jednocześnie na trójkątach.
second-goal = Potem doprowadź { counted-tokens } na kwadraty. Każdy pionek może zająć dowolny trójkąt i kwadrat. Rozwiązanie jest dokładnie jedno i ma { counted-moves }.
set-up-title = Przygotowanie
set-up = Wytnij elementy. Połóż kafelek 1 tak, by strzałka N wskazywała kierunek od ciebie: tam jest północ. Postaw każdy pionek na jego literze, a znacznik na akcji Schody. Pozostałe kafelki trzymaj po kolei. Możesz je oglądać, kiedy chcesz.
rules-title = Jak grać
rules =
    Akcje powtarzają się zawsze w tej kolejności: Schody, Północ, Wschód, Szukanie, Południe, Zachód. Każdą wykonaj jednym wybranym pionkiem, a potem przesuń znacznik dalej.
    Nie wolno pominąć żadnej akcji. Jeśli żaden pionek nie może jej wykonać, nie masz ruchu: zacznij od nowa.
    Północ, Wschód, Południe i Zachód przesuwają pionek w tę stronę. Może on przechodzić przez kropki schodów, a także na inny kafelek tam, gdzie styka się dwoje drzwi. Drzwi to przerwa w brzegu kafelka.
    Do akcji Schody potrzebny jest pionek, który stoi na kropce na końcu schodów.
    Do akcji Szukanie potrzebny jest pionek na polu z lupą, którego drzwi wychodzą na puste miejsce, oraz kafelek do dołożenia. Pionek się nie rusza.
    Żaden pionek nie może wejść na pole, na którym stał lub przez które przeszedł jakikolwiek pionek. Zużyte pola zaznaczaj lekko ołówkiem, także pola startowe.
picture-captions =
    Przesunięcie: idź prosto o jedno pole lub więcej. Stań, gdzie chcesz, ale nie przecinaj ścian.
    Schody: skocz z kropki na kropkę, w dowolną stronę. Pola między nimi się nie zużywają.
    Szukanie: dołóż następny kafelek drzwiami do drzwi, strzałką w kierunku od pionka.
actions =
    Schody
    Północ
    Wschód
    Szukanie
    Południe
    Zachód
example-title = Przykład pierwszej rundy
example-caption = To inna układanka, nie twoja. Każde kółko pokazuje, gdzie kończy się ruch.
climbs = Schody: { $token } stoi na kropce i skacze na drugi koniec. Zapisz „{ $token }”.
slides = { $way }: { $token } przesuwa się o { counted-cells }. Zapisz „{ $token } { $cells }”.
searches = Szukanie: { $token } stoi na polu z lupą, więc do jego drzwi dokładasz kafelek 2. Zapisz „{ $token } kafelek 2”.
notes-title = Twoje ruchy
notes = Zapisuj ruchy ołówkiem, każdą rundę w osobnym wierszu. Gdy utkniesz, możesz dzięki temu wrócić do ostatniego wyboru.
cut-out = Do wycięcia
marker = znacznik
tile = kafelek
key-explanation = Czytaj tabelę wiersz po wierszu. „A 3” znaczy, że pionek A przesuwa się o trzy pola, a „A kafelek 2” – że szuka i dokłada kafelek 2. Kółko na rysunku pokazuje, gdzie kończy się ruch. Trójkąt i kwadrat oznaczają ruchy, po których wszystkie pionki stoją na tych figurach.
pieces-description = Elementy do wycięcia: kafelki cztery na cztery pola, a dalej pionki, znacznik i tor akcji.
key-description = Ułożone kafelki z drogą każdego pionka. Tabela podaje te same ruchy.

counted-tokens = { $tokens ->
        [2] oba pionki
        [few] wszystkie { $tokens } pionki
       *[other] wszystkie { $tokens } pionków
    }
counted-cells = { $cells } { $cells ->
        [one] pole
        [few] pola
        [many] pól
       *[other] pola
    }
counted-moves = { $moves } { $moves ->
        [one] ruch
        [few] ruchy
        [many] ruchów
       *[other] ruchu
    }
