### Polish.

own-name = Polski
other-names = { "" }
direction = left-to-right
alphabet = Polish

between-sentences = { " " }
between-items = { ", " }
between-long-items = { "; " }
comma = { ", " }

maze = Labirynt
mazes = Labirynty
tile-puzzle = Układanka
daily = Labirynt dnia
key = Rozwiązanie
keys = Rozwiązania
hint = Podpowiedź
name = Imię
date = Data
start = Start
finish = Meta
sheet = Karta
set = Zestaw
round = Runda
part = Część
solution = Rozwiązanie
solutions = Rozwiązania
contents = Spis treści
solution-on-page = Rozwiązanie na stronie #
belongs-to = To moja książka. Mam na imię
ages = Wiek
large-print = Duży druk
certificate = Dyplom
for-finishing = Brawo! Za tobą cała książka
awarded-to = Otrzymuje
signed = Podpis
to-finish = Narysuj drogę od startu do mety. Nie przecinaj ścian.
to-star = Narysuj drogę od startu do gwiazdki. Nie przecinaj ścian.
to-picture = Narysuj drogę od obrazka do obrazka. Nie przecinaj ścian.
from-dot = Zacznij od kropki i znajdź wyjście.
dot-to-star = Zacznij od kropki i dojdź do gwiazdki.
along-the-road = Idź drogą od strzałki do gwiazdki.
bridges = Możesz przechodzić pod mostami.
par = Cel w ruchach: #. Ruch to droga do następnego skrzyżowania.
dead-ends = Zacieniowane: ślepe zaułki
some-dead-ends = Niektóre ślepe zaułki
shortest-route = Kropki: najkrótsza droga
par-route = Kropki: droga z najmniejszą liczbą ruchów
last-stretch = Ostatni odcinek
bottleneck = Każda droga prowadzi tędy

level-starter = Początkowy
level-easy = Łatwy
level-medium = Średni
level-tricky = Zawiły
level-hard = Trudny
level-expert = Ekspert
level-master = Mistrz

word-maze = Labirynt „{ $word }”

mazes-counted =
    { $count ->
        [one] labirynt
        [few] labirynty
        [many] labiryntów
       *[other] labiryntu
    }

full-date = { $day } { $month } { $year }
weekday-and-date = { $weekday }, { $date }
monday = poniedziałek
tuesday = wtorek
wednesday = środa
thursday = czwartek
friday = piątek
saturday = sobota
sunday = niedziela
# A date needs the months in the genitive.
january = stycznia
february = lutego
march = marca
april = kwietnia
may = maja
june = czerwca
july = lipca
august = sierpnia
september = września
october = października
november = listopada
december = grudnia
