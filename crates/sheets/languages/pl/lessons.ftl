lesson = Lekcja
rule = Reguła
ends = Wejście zamyka się za tobą. Meta to ostatnie pole wewnątrz labiryntu: zatrzymaj się, gdy tylko na nie wejdziesz.
example = Rozwiązany przykład
when-it-works = Kiedy działa
when-it-fails = Kiedy zawodzi
terms-title = Ważne pojęcia
pseudocode = Pseudokod

compare-title = Dziewięć sposobów na labirynt
compare-idea = Każdą metodę sprawdzamy w tym samym labiryncie. W jednych idzie się przez labirynt, w innych patrzy się z góry i bada lub cieniuje pola.
results = Jak wypadły
result-columns =
    Metoda
    Wynik
    Praca
    Droga
solved = rozwiązany
which-to-use = Którą wybrać
uses =
    Na papierze: wypełnianie ślepych zaułków. Widzisz cały labirynt, a cieniowanie nigdy cię nie zmyli.
    W labiryncie z żywopłotu: ręka na ścianie, jeśli wyjście jest na brzegu; kreda i znaki Trémaux, jeśli to niepewne.
    Dla robota: metoda zalewania, która poznaje ściany po drodze. Gdy ma tylko kompas: reguła Pledge’a.
    Dla programu: najprostsze jest numerowanie wszerz. A* i dwa fronty często badają mniej pól.
pencil-tips-title = Rady do pracy z ołówkiem
pencil-tips =
    Zacznij od mety. Z tej strony często lepiej widać drogę.
    Na skrzyżowaniu najpierw spójrz dalej, a dopiero potem rusz ołówkiem.
    Znajdź miejsce, przez które prowadzi każda droga, i rozwiąż obie połowy po kolei.
    Jeśli przestaje cię to bawić, wybierz łatwiejszy poziom. Do tego labiryntu wróć innego dnia.

left-hand = Reguła lewej ręki
    .idea = Tak znajdziesz wyjście nawet po ciemku.
    .steps =
        Wejdź i połóż lewą rękę na ścianie.
        Idź naprzód i ani razu nie odrywaj ręki.
        W ślepym zaułku zawróć wzdłuż ściany i wyjdź z niego.
        Idź tak, aż dojdziesz do mety.
    .works = W każdym labiryncie bez pętli i w każdym płaskim, w którym i start, i meta są w zewnętrznej ścianie. Nie trzeba mieć mapy ani niczego pamiętać.
    .fails = Gdy pętla otacza metę lub start. Ściany wewnątrz pętli tworzą wyspę, a ręka nie może na nią przejść ani jej opuścić.
    .task = Trzymaj lewą rękę na ścianie.
    .legend = Kropkowana linia biegnie przy ścianie, w głąb ślepych zaułków i z powrotem.

right-hand = Reguła prawej ręki
    .idea = Tak znajdziesz wyjście nawet po ciemku.
    .steps =
        Wejdź i połóż prawą rękę na ścianie.
        Idź naprzód i ani razu nie odrywaj ręki.
        W ślepym zaułku zawróć wzdłuż ściany i wyjdź z niego.
        Idź tak, aż dojdziesz do mety.
    .works = W każdym labiryncie bez pętli i w każdym płaskim, w którym i start, i meta są w zewnętrznej ścianie. Nie trzeba mieć mapy ani niczego pamiętać.
    .fails = Gdy pętla otacza metę lub start. Ściany wewnątrz pętli tworzą wyspę, a ręka nie może na nią przejść ani jej opuścić.
    .task = Trzymaj prawą rękę na ścianie.
    .legend = Kropkowana linia biegnie przy ścianie, w głąb ślepych zaułków i z powrotem.

dead-end-filling = Wypełnianie zaułków
    .idea = Zacieniuj wszystkie złe drogi, a zostanie ta dobra.
    .steps =
        Znajdź wszystkie ślepe zaułki, czyli pola z tylko jednym wyjściem. Start i meta się nie liczą.
        Zacieniuj je wszystkie. To jedna runda.
        Tak powstają nowe ślepe zaułki. Zacieniuj je w następnej rundzie.
        Skończ, gdy nie będzie już żadnego. Teraz idź po białych polach.
    .works = Zawsze, gdy widzisz cały labirynt. Nigdy nie zacieniujesz pola potrzebnego na drodze do mety.
    .fails = Pętla nie ma ślepego zaułka, więc zostaje biała i nadal musisz wybierać. Nie da się też użyć tej metody, stojąc w labiryncie.
    .task = Najpierw zacieniuj ślepe zaułki.
    .legend = Każda liczba to runda, w której zacieniowano pole. Kropkowana linia to droga do mety.

tremaux = Znaki Trémaux
    .idea = Z kawałkiem kredy wyjdziesz z każdego labiryntu.
    .steps =
        Skrzyżowanie to pole z co najmniej trzema wyjściami albo start. Stawiaj kropkę u wylotu korytarza za każdym razem, gdy wchodzisz nim na skrzyżowanie lub z niego wychodzisz.
        Na nowym skrzyżowaniu wybierz korytarz bez kropki. W ślepym zaułku zawróć.
        Jeśli nowy korytarz doprowadzi cię do skrzyżowania, na którym już były kropki, zawróć.
        W innym razie wybierz korytarz, który ma najmniej kropek. Nigdy nie wchodź w taki z dwiema.
        Jeśli masz wybór, idź pierwszym korytarzem w kolejności jak na zegarze: góra, prawo, dół, lewo.
    .works = W każdym labiryncie, także z pętlami, gdziekolwiek jest meta. Korytarze z jedną kropką prowadzą od startu do mety.
    .fails = Jeśli droga istnieje, zawsze ją znajdziesz, ale często nie najkrótszą. Trzeba mieć jak zostawiać znaki.
    .task = Stawiaj znaki Trémaux i próbuj po kolei: góra, prawo, dół, lewo.
    .legend = Zacieniowane: odwiedzone. Dwie kropki: zły korytarz. Jedna kropka i biały pas: droga.

pledge = Reguła Pledge’a
    .idea = Błądzisz w środku labiryntu? Licz obroty, a wydostaniesz się z wyspy.
    .steps =
        Ustaw licznik na 0 i idź w górę kartki.
        Gdy zatrzyma cię ściana, obróć się w prawo i idź wzdłuż niej, trzymając na niej lewą rękę.
        Za każde ćwierć obrotu w prawo dodaj 1. Za każde ćwierć obrotu w lewo odejmij 1.
        Puść ścianę dopiero wtedy, gdy licznik wskaże 0, i znów idź w górę kartki.
    .works = Z każdego miejsca w płaskim labiryncie, gdy wyjście jest w zewnętrznej ścianie. Pozwala opuścić wyspy, które są pułapką dla ręki na ścianie.
    .fails = Gdy meta jest w głębi labiryntu. Reguła prowadzi cię do zewnętrznej ściany i już cię przy niej trzyma.
    .task = Użyj reguły Pledge’a.
    .legend = Strzałki pokazują trasę. Każda liczba w kółku to stan licznika po obrocie w tym miejscu.

bfs = Numerowanie wszerz
    .idea = Rozlewaj się od startu jak woda i licz po drodze.
    .steps =
        Wpisz 0 w pole startu.
        Wpisz 1 w każde puste pole o krok od 0, potem tak samo 2 obok każdej 1 i tak dalej.
        Skończ po tej rundzie, w której meta dostanie swoją liczbę.
        Wracaj od mety, zawsze na liczbę o jeden mniejszą.
    .works = W każdym labiryncie, który widzisz w całości. Znaleziona droga jest zawsze najkrótsza.
    .fails = Nigdy nie zawodzi, ale numerujesz prawie wszystkie pola, nawet te, które oddalają od mety.
    .task = Ponumeruj pola od startu.
    .legend = Każda liczba to kroki od startu. Kółka to najkrótsza droga; każda inna równie krótka też jest dobra.

two-fronts = Dwa fronty
    .idea = Numeruj z obu końców, aż liczby spotkają się pośrodku.
    .steps =
        Wpisz 0 w pole startu, a innym kolorem 0 w pole mety.
        Wpisz 1 w każde puste pole o krok od startu. Potem zrób to samo dla mety.
        Dalej wpisuj dwójki, trójki itd., kolorami na zmianę. Skończ, gdy tylko któryś kolor dokończy swoją liczbę i będzie o krok od drugiego.
        Od miejsca, w którym się stykają, idź w obie strony po malejących liczbach.
    .works = W każdym labiryncie, który widzisz w całości. Znajdujesz najkrótszą drogę, często wpisując mniej liczb niż przy jednym froncie.
    .fails = Trzeba wiedzieć, gdzie jest meta, więc metoda nie pomoże komuś, kto stoi w labiryncie.
    .task = Ponumeruj pola z obu końców.
    .legend = Jasne: kroki od startu. Ciemniejsze: kroki od mety. Kółka to najkrótsza droga; każda inna równie krótka też jest dobra.

astar = Algorytm A*
    .idea = Szukaj najpierw tam, gdzie cała droga może być najkrótsza.
    .steps =
        Oszacowanie pola to liczba kroków z niego do mety, gdyby nie było ścian. Koszt pola to kroki od startu plus oszacowanie. W pole startu wpisz 0 + oszacowanie.
        Niezacieniowane pole z wpisanym kosztem czeka. Zacieniuj to o najniższym koszcie. Przy remisie wybierz mniejsze oszacowanie, potem pole wyżej na kartce, a potem to bardziej na lewo.
        Jeśli to nie meta, wpisz kroki + oszacowanie w każde niezacieniowane pole o krok od niego. Gdy pole ma już koszt, zostaje niższy. Wróć do punktu 2.
        Wracaj od mety, zawsze na zacieniowane pole, które ma o jeden krok mniej.
    .works = W każdym labiryncie, który widzisz w całości. Oszacowanie nigdy nie jest za duże, więc droga jest zawsze najkrótsza.
    .fails = Gdy droga odbiega daleko od mety, oszacowanie nie pomaga i badasz tyle samo pól co przy numerowaniu wszerz.
    .task = Użyj algorytmu A*.
    .legend = Każda suma to kroki + oszacowanie. Zacieniowane: zbadane. W przerywanej ramce: jeszcze czeka. Kółka to najkrótsza droga.

flood-fill = Metoda zalewania
    .idea = Tak mysz-robot pokonuje labirynt, którego nie widzi.
    .steps =
        Załóż, że jedyne ściany to brzeg labiryntu i ściany pól już przez ciebie odwiedzonych.
        W każde pole wpisz liczbę kroków od mety.
        Przejdź na mniejszą liczbę, pierwszą w kolejności: góra, prawo, dół, lewo. Jeśli ściany zagradzają każdą mniejszą liczbę, ponumeruj pola od nowa.
        Na mecie ponumeruj od nowa i prowadź palec od startu po malejących liczbach. Jeśli trafisz na nieodwiedzone pola, ponumeruj od nich i w ten sam sposób dojdź do 0. Powtarzaj, aż nie trafisz na żadne.
    .works = W każdym płaskim labiryncie z kwadratów, gdy wiesz, gdzie jest meta. Na końcu masz dowód, że droga jest najkrótsza.
    .fails = Trzeba dużo chodzić, by znaleźć krótką drogę, a ciągłe numerowanie bez komputera trwa długo.
    .task = Bądź robotem: użyj metody zalewania.
    .legend = Zacieniowane: odwiedzone. Blade ściany: nieodkryte. Liczby: kroki do mety. Kółka: droga.

bfs-program = Przeszukiwanie wszerz jako program
    .terms =
        Front
          Pola, do których przeszukiwanie już dotarło, ale z których jeszcze nie poszło dalej.
        Kolejka
          Jak w sklepie: pole staje na końcu, a wychodzi z początku. Co pierwsze weszło, pierwsze wychodzi.
        Heurystyka
          Oszacowanie, ile drogi zostało. To przeszukiwanie jej nie używa, więc rozchodzi się równo we wszystkie strony.
    .lines =
        kroki[start] = 0
        wstaw start do kolejki
        dopóki kolejka nie jest pusta:
         pole = wyjmij pierwsze z kolejki
         jeśli pole to meta:
          zwróć kroki[pole]
         dla każdego sąsiada o krok od pola:
          jeśli sąsiad nie ma jeszcze kroków:
           kroki[sąsiad] = kroki[pole] + 1
           wstaw sąsiada na koniec kolejki
        zwróć „brak drogi”
    .remark = Kolejka przechowuje front. Wszystkie jedynki wychodzą z niej przed dwójkami, więc pierwsza liczba, którą dostaje pole, jest najmniejsza z możliwych.

two-fronts-program = Dwa fronty jako program
    .terms =
        Przeszukiwanie dwukierunkowe
          Fachowa nazwa przeszukiwania z obu końców.
        Front
          Pola, do których przeszukiwanie już dotarło, ale z których jeszcze nie poszło dalej.
        Kolejka
          Jak w sklepie: pole staje na końcu, a wychodzi z początku. Co pierwsze weszło, pierwsze wychodzi.
        Heurystyka
          Oszacowanie, ile drogi zostało. To przeszukiwanie jej nie potrzebuje: oszczędza pracę, bo oba fronty są małe.
    .lines =
        kroki[start] = 0 i wstaw start do kolejki A
        kroki[meta] = 0 i wstaw metę do kolejki B
        dopóki żadna z kolejek nie jest pusta:
         kolejka = na zmianę A i B
         dla każdego pola, które jest teraz w kolejce:
          wyjmij pole z początku kolejki
          dla każdego sąsiada o krok od pola:
           jeśli do sąsiada dotarto z drugiego końca:
            zwróć kroki[pole] + 1 + kroki[sąsiad]
           jeśli sąsiad nie ma jeszcze kroków:
            kroki[sąsiad] = kroki[pole] + 1
            wstaw sąsiada na koniec kolejki
        zwróć „brak drogi”
    .remark = Każda kolejka przechowuje jeden front. Drugi koniec rusza dopiero po całej rundzie, więc pierwsza znaleziona droga jest najkrótsza.

astar-program = Algorytm A* jako program
    .terms =
        Front
          Pola, do których przeszukiwanie już dotarło, ale z których jeszcze nie poszło dalej.
        Heurystyka
          Oszacowanie, ile drogi zostało. Tutaj to liczba kroków do mety, gdyby nie było ścian.
        Heurystyka dopuszczalna
          Taka, która nigdy nie zawyża. Z nią A* zawsze znajduje najkrótszą drogę.
        Kolejka priorytetowa
          Kolejka, z której pierwsze wychodzi pole o najniższym koszcie, nawet jeśli weszło ostatnie.
    .lines =
        kroki[start] = 0
        wstaw start do kolejki
        dopóki kolejka nie jest pusta:
         pole = wyjmij to z najniższą sumą kroki + oszacowanie
         jeśli pole to meta:
          zwróć kroki[pole]
         dla każdego sąsiada o krok od pola:
          jeśli sąsiad nie ma kroków lub ma ponad kroki[pole] + 1:
           kroki[sąsiad] = kroki[pole] + 1
           wstaw sąsiada do kolejki
        zwróć „brak drogi”
    .remark = Kolejka priorytetowa przechowuje front. Gdyby każde oszacowanie wynosiło 0, byłoby to przeszukiwanie wszerz.

question-turns-back = Ile razy zawracasz?
question-steps-walked = Ile kroków robisz z pola na pole?
question-shortest-route = Ile kroków z pola na pole ma najkrótsza droga?
question-dead-ends = Ile ślepych zaułków jest na początku?
question-rounds = Ile rund cieniowania potrzebujesz?
question-marked-route = Ile kroków z pola na pole ma droga z jedną kropką?
question-highest-count = Jaki jest najwyższy stan licznika?
question-last-count = Ile wskazuje licznik przy wejściu na ostatnie pole?
question-cells-numbered = Ile pól dostaje liczbę { $number }?
question-highest-from-start = Jaka jest największa liczba w kolorze startu?
question-highest-from-finish = Jaka jest największa liczba w kolorze mety?
question-start-score = Jaki koszt ma pole startu?
question-cells-shaded = Ile pól cieniujesz, licząc start i metę?
question-first-number = Jaką liczbę dostaje na początku pole startu?
question-steps-to-finish = Po ilu krokach pierwszy raz docierasz do mety?

caption-steps = { $count } { $count ->
        [one] krok
        [few] kroki
        [many] kroków
       *[other] kroku
    }
caption-cells = { $count } { $count ->
        [one] pole
        [few] pola
        [many] pól
       *[other] pola
    }
caption-shaded-so-far = Po rundzie { $round }: zacieniowano { counted-shaded }.
caption-all-shaded = Po rundzie { $round } nie ma już zaułków. Droga ma { counted-route }.
caption-numbered-as-far-as = Ponumerowano do { $number }.
caption-numbered-so-far = Dotąd ponumerowano { counted-numbered }.
caption-finish-numbered = Droga do mety ma { counted-route }. Ponumerowano { counted-numbered }.
caption-fronts-touch = Kolory się stykają. Droga ma { counted-route }.
caption-frontier = W trakcie szukania. Front jest w przerywanych ramkach.
caption-start-shaded = Start jest zacieniowany. Pole w przerywanej ramce czeka.
caption-lowest-score = Z czekających najniższy koszt ma { $steps }+{ $guess }, więc teraz jego kolej.
caption-scores-tie = Remis: koszt { $score }. Mniejsze oszacowanie ma { $steps }+{ $guess }, więc teraz jego kolej.
caption-finish-shaded = Droga do mety ma { counted-route }. Zacieniowano { counted-shaded }.
caption-new-junction = Nowe skrzyżowanie: wybierz pierwszy korytarz bez kropki.
caption-dead-end = Ślepy zaułek: zawróć.
caption-old-junction = Nowy korytarz doprowadził do znanego skrzyżowania: zawróć.
caption-no-dot = Znów na skrzyżowaniu: wybierz korytarz bez kropki.
caption-one-dot = Każdy korytarz ma kropki: wybierz ten, który ma tylko jedną.
caption-count-at-ring = Po { counted-walked }, w kółku, licznik wskazuje { $count }.
caption-robot-begins = Na początku robot nie zna prawie żadnych ścian.
caption-robot-proves = Po { counted-walked } jest dowód: najkrótsza droga ma { counted-route }.
caption-chalked-out = Wyjście po { counted-walked }. Pojedyncze kropki wyznaczają drogę o długości { $route }.
caption-at-ring = Po { counted-walked } jesteś w kółku.
caption-walked-out = Wyjście po { counted-walked }. Sama droga ma { counted-route }.
caption-hand-comes-back = Po co liczyć? Z samą ręką na ścianie po { counted-walked } wracasz na start.
caption-bfs-numbers = W tym samym labiryncie numerowanie wszerz cieniuje { counted-numbered }, a algorytm A* – { $shaded }.
caption-misses-star = Po { counted-walked } trasa zatacza koło i wciąż omija gwiazdkę.

counted-shaded = { $shaded } { $shaded ->
        [one] pole
        [few] pola
        [many] pól
       *[other] pola
    }
counted-route = { $route } { $route ->
        [one] krok
        [few] kroki
        [many] kroków
       *[other] kroku
    }
counted-numbered = { $numbered } { $numbered ->
        [one] pole
        [few] pola
        [many] pól
       *[other] pola
    }
# This is in the locative, to follow “po”.
counted-walked = { $walked } { $walked ->
        [one] kroku
        [few] krokach
        [many] krokach
       *[other] kroku
    }
