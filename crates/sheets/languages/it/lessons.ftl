lesson = Lezione
rule = La regola
ends = L’ingresso si chiude dietro di te. L’arrivo è l’ultima casella dentro il labirinto: fermati appena ci entri.
example = Un esempio svolto
when-it-works = Quando funziona
when-it-fails = Quando non funziona
terms-title = Parole da sapere
pseudocode = Pseudocodice

compare-title = Nove modi di risolvere un labirinto
compare-idea = Ogni metodo è provato sullo stesso labirinto. Alcuni lo percorrono; altri lo guardano dall’alto ed esaminano o colorano le caselle.
results = Com’è andata
result-columns =
    Metodo
    Esito
    Lavoro
    Percorso
solved = risolto
which-to-use = Quale usare
uses =
    Sulla carta: riempire i vicoli ciechi. Vedi tutto il labirinto, e colorando non sbagli mai strada.
    Tra le siepi: una mano sul muro se l’uscita è sul bordo; i segni di Trémaux, col gesso, se potrebbe non esserlo.
    Per un robot: il flood fill, che impara i muri man mano che li incontra. Con la sola bussola, Pledge.
    Per un programma: la numerazione in ampiezza è la più semplice. A* e i due fronti spesso esaminano meno caselle.
pencil-tips-title = Consigli per la matita
pencil-tips =
    Vai a ritroso dall’arrivo. Da lì la strada è spesso più chiara.
    A un bivio, guarda avanti prima di muovere la matita.
    Trova una strettoia da cui passa ogni percorso e risolvi le due metà una alla volta.
    Se non ti diverti più, scendi di un livello. Riprova questo un altro giorno.

left-hand = Regola della mano sinistra
    .idea = Un modo per uscire che funziona anche al buio.
    .steps =
        Entra e appoggia la mano sinistra al muro.
        Cammina senza mai staccare la mano.
        In un vicolo cieco, gira seguendo il muro e torna fuori.
        Continua finché raggiungi l’arrivo.
    .works = In ogni labirinto senza anelli, e in ogni labirinto piano con partenza e arrivo entrambi sul muro esterno. Non servono né mappa né memoria.
    .fails = Quando un anello gira tutto intorno all’arrivo o alla partenza. I muri dentro l’anello sono un’isola, che la mano non può raggiungere né lasciare.
    .task = Tieni la mano sinistra sul muro.
    .legend = La linea a puntini segue il muro, dentro e fuori dai vicoli ciechi.

right-hand = Regola della mano destra
    .idea = Un modo per uscire che funziona anche al buio.
    .steps =
        Entra e appoggia la mano destra al muro.
        Cammina senza mai staccare la mano.
        In un vicolo cieco, gira seguendo il muro e torna fuori.
        Continua finché raggiungi l’arrivo.
    .works = In ogni labirinto senza anelli, e in ogni labirinto piano con partenza e arrivo entrambi sul muro esterno. Non servono né mappa né memoria.
    .fails = Quando un anello gira tutto intorno all’arrivo o alla partenza. I muri dentro l’anello sono un’isola, che la mano non può raggiungere né lasciare.
    .task = Tieni la mano destra sul muro.
    .legend = La linea a puntini segue il muro, dentro e fuori dai vicoli ciechi.

dead-end-filling = Riempire i vicoli ciechi
    .idea = Colora tutte le strade sbagliate: resta quella giusta.
    .steps =
        Trova ogni vicolo cieco: una casella con una sola uscita. La partenza e l’arrivo non contano.
        Colorali tutti. Questo è un turno.
        Colorando si formano nuovi vicoli ciechi. Colorali al turno dopo.
        Fermati quando non ce ne sono più. Ora segui le caselle bianche.
    .works = Ogni volta che vedi tutto il labirinto. Non colora mai una casella che serve a un percorso.
    .fails = Un anello non ha vicoli ciechi, quindi resta bianco e devi ancora scegliere. E non puoi usarlo da dentro un labirinto.
    .task = Colora prima i vicoli ciechi.
    .legend = Ogni numero è il turno in cui la casella è stata colorata. La linea a puntini è un percorso.

tremaux = I segni di Trémaux
    .idea = Con un gessetto puoi uscire da qualsiasi labirinto.
    .steps =
        Un incrocio è una casella con tre o più strade, oppure la partenza. Ogni volta che entri in un incrocio o ne esci, fai un pallino all’imbocco del corridoio che usi.
        A un incrocio nuovo, prendi un corridoio senza pallini. In un vicolo cieco, torna indietro.
        Se un corridoio nuovo ti porta a un incrocio che aveva già dei pallini, torna indietro.
        Altrimenti prendi il corridoio con meno pallini. Mai uno che ne ha due.
        Se puoi scegliere, prendi la prima strada in senso orario dall’alto: su, destra, giù, sinistra.
    .works = In ogni labirinto, anche con anelli, ovunque sia l’arrivo. I corridoi con un solo pallino portano dalla partenza all’arrivo.
    .fails = Se un percorso c’è, ne trova sempre uno, ma spesso non il più breve. Devi poter lasciare dei segni.
    .task = Usa i segni di Trémaux e prova su, destra, giù, sinistra.
    .legend = Colore: caselle visitate. Due pallini: strada sbagliata. Un pallino e la fascia bianca: il percorso.

pledge = Regola di Pledge
    .idea = Giri in tondo? Contare le svolte ti fa lasciare un’isola.
    .steps =
        Parti con il conto a 0 e cammina verso l’alto del foglio.
        Quando un muro ti ferma, gira a destra e seguilo con la mano sinistra.
        Aggiungi 1 per ogni quarto di giro a destra. Togli 1 per ogni quarto a sinistra.
        Lascia il muro solo quando il conto è 0, e cammina di nuovo verso l’alto.
    .works = Da qualsiasi punto di un labirinto piano, se l’uscita è nel muro esterno. Sfugge alle isole che intrappolano chi tiene la mano sul muro.
    .fails = Quando l’arrivo è all’interno del labirinto. La regola ti porta al muro esterno e poi ti tiene lì.
    .task = Usa la regola di Pledge.
    .legend = Le frecce mostrano il cammino. Ogni numero cerchiato è il conto dopo quella svolta.

bfs = Numerazione in ampiezza
    .idea = Allargati dalla partenza come l’acqua, e intanto conta.
    .steps =
        Scrivi 0 nella casella di partenza.
        Scrivi 1 in ogni casella vuota a un passo da uno 0, poi 2 a un passo da ogni 1, e così via.
        Fermati alla fine del turno in cui l’arrivo riceve il suo numero.
        Torna indietro dall’arrivo, sempre verso un numero più basso di 1.
    .works = In ogni labirinto che vedi per intero. Trova sempre un percorso di lunghezza minima.
    .fails = Funziona sempre, ma numera quasi tutte le caselle, anche quelle che allontanano dall’arrivo.
    .task = Numera le caselle dalla partenza.
    .legend = Ogni numero indica i passi dalla partenza. I cerchi sono un percorso minimo; va bene ogni altro lungo uguale.

two-fronts = Due fronti
    .idea = Numera dai due estremi, fino all’incontro a metà strada.
    .steps =
        Scrivi 0 nella casella di partenza e, con un altro colore, 0 nell’arrivo.
        Scrivi 1 in ogni casella vuota a un passo dalla partenza. Poi fai lo stesso per l’arrivo.
        Continua con i 2, i 3 e così via, un colore alla volta. Fermati appena un colore, finito un numero, è a un passo dall’altro.
        Da dove si toccano, segui i numeri a scendere nei due sensi.
    .works = In ogni labirinto che vedi per intero. Trova un percorso minimo, spesso con meno numeri che con un solo fronte.
    .fails = Devi sapere dov’è l’arrivo, quindi non aiuta chi è dentro il labirinto.
    .task = Numera le caselle dai due estremi.
    .legend = Chiaro: passi dalla partenza. Scuro: passi dall’arrivo. I cerchi sono un percorso minimo; va bene ogni altro lungo uguale.

astar = Ricerca A*
    .idea = Cerca prima dove l’intero viaggio potrebbe essere più breve.
    .steps =
        La stima di una casella è quanti passi mancherebbero all’arrivo senza muri. Il punteggio è la somma di passi dalla partenza e stima. Scrivi 0 + la stima nella partenza.
        Una casella con un punteggio e non colorata è in attesa. Colora quella col punteggio più basso. A parità scegli la stima minore, poi la casella più in alto sul foglio, poi quella più a sinistra.
        Se non era l’arrivo, scrivi passi + stima in ogni casella non colorata a un passo da lì. Se una ha già un punteggio, resta il più basso. Torna al punto 2.
        Torna indietro dall’arrivo, sempre verso una casella colorata con un passo in meno.
    .works = In ogni labirinto che vedi per intero. La stima non è mai troppo alta, quindi il percorso è sempre minimo.
    .fails = Se il percorso si allontana molto dall’arrivo, la stima non aiuta: esamina tante caselle quante la numerazione in ampiezza.
    .task = Usa la ricerca A*.
    .legend = Ogni somma è passi + stima. Colorate: esaminate. Tratteggiate: ancora in attesa. I cerchi sono un percorso minimo.

flood-fill = Flood fill (allagamento)
    .idea = Così un topo robot risolve un labirinto che non può vedere.
    .steps =
        Immagina che gli unici muri siano il bordo e quelli delle caselle che hai già visitato.
        Numera ogni casella con i suoi passi dall’arrivo.
        Passa a un numero più basso: il primo tra su, destra, giù, sinistra. Se i muri bloccano tutti i numeri più bassi, rinumera le caselle.
        All’arrivo rinumera, e dalla partenza segui col dito i numeri a scendere. Se passi per caselle mai visitate, numera a partire da quelle e cammina fino a uno 0 allo stesso modo. Ripeti finché non ne incontri più.
    .works = In ogni labirinto piano a quadretti, se sai dov’è l’arrivo. Alla fine dimostra che un percorso è minimo.
    .fails = Fa molta strada per trovare un percorso breve, e senza computer rinumerare tante volte è lento.
    .task = Fai come il robot: usa il flood fill.
    .legend = Colore: caselle visitate. Muri chiari: mai visti. Numeri: passi fino all’arrivo. Cerchi: il percorso.

bfs-program = La ricerca in ampiezza come programma
    .terms =
        Frontiera
          Le caselle che la ricerca ha raggiunto, ma da cui non è ancora ripartita.
        Coda
          Una fila d’attesa. Una casella entra dal fondo ed esce dalla testa: la prima che entra è la prima che esce.
        Euristica
          Una stima di quanta strada manca. Questa ricerca non ne usa, quindi si allarga allo stesso modo in ogni direzione.
    .lines =
        passi[partenza] = 0
        metti la partenza nella coda
        finché la coda non è vuota:
         casella = estrai la prima della coda
         se casella è l’arrivo:
          restituisci passi[casella]
         per ogni vicina a un passo da casella:
          se vicina non ha ancora passi:
           passi[vicina] = passi[casella] + 1
           metti vicina in fondo alla coda
        restituisci «nessun percorso»
    .remark = La coda contiene la frontiera. Tutti gli 1 escono prima di ogni 2, quindi il primo numero che una casella riceve è il più basso possibile.

two-fronts-program = I due fronti come programma
    .terms =
        Ricerca bidirezionale
          Il nome tecnico di una ricerca dai due estremi.
        Frontiera
          Le caselle che la ricerca ha raggiunto, ma da cui non è ancora ripartita.
        Coda
          Una fila d’attesa. Una casella entra dal fondo ed esce dalla testa: la prima che entra è la prima che esce.
        Euristica
          Una stima di quanta strada manca. A questa ricerca non serve: risparmia lavoro tenendo piccole le due frontiere.
    .lines =
        passi[partenza] = 0, e metti la partenza nella coda A
        passi[arrivo] = 0, e metti l’arrivo nella coda B
        finché entrambe le code contengono qualcosa:
         coda = a turno A e B
         per ogni casella che ora è nella coda:
          estrai casella dalla testa della coda
          per ogni vicina a un passo da casella:
           se vicina è stata raggiunta dall’altro estremo:
            restituisci passi[casella] + 1 + passi[vicina]
           se vicina non ha ancora passi:
            passi[vicina] = passi[casella] + 1
            metti vicina in fondo alla coda
        restituisci «nessun percorso»
    .remark = Ogni coda contiene una frontiera. Si finisce un intero turno prima di passare all’altro estremo, quindi il primo percorso trovato è minimo.

astar-program = La ricerca A* come programma
    .terms =
        Frontiera
          Le caselle che la ricerca ha raggiunto, ma da cui non è ancora ripartita.
        Euristica
          Una stima di quanta strada manca. Qui sono i passi fino all’arrivo se non ci fossero muri.
        Ammissibile
          Si dice di un’euristica che non è mai troppo alta. Con essa A* trova sempre un percorso minimo.
        Coda di priorità
          Una fila da cui esce per primo il punteggio più basso, anche se è entrato per ultimo.
    .lines =
        passi[partenza] = 0
        metti la partenza nella coda
        finché la coda non è vuota:
         casella = estrai quella con il minimo di passi + stima
         se casella è l’arrivo:
          restituisci passi[casella]
         per ogni vicina a un passo da casella:
          se passi[vicina] manca o supera passi[casella] + 1:
           passi[vicina] = passi[casella] + 1
           metti vicina nella coda
        restituisci «nessun percorso»
    .remark = La coda di priorità contiene la frontiera. Se ogni stima fosse 0, sarebbe la ricerca in ampiezza.

question-turns-back = Quante volte torni indietro?
question-steps-walked = Quanti passi fai, di casella in casella?
question-shortest-route = Quanti passi tra caselle ha il percorso più breve?
question-dead-ends = Quanti vicoli ciechi ci sono all’inizio?
question-rounds = Quanti turni ti servono per colorare?
question-marked-route = Quanti passi tra caselle ha la via con un pallino?
question-highest-count = Qual è il valore più alto del tuo conto?
question-last-count = A quanto è il conto entrando nell’ultima casella?
question-cells-numbered = Quante caselle ricevono il numero { $number }?
question-highest-from-start = Qual è il numero più alto nel colore di partenza?
question-highest-from-finish = Qual è il numero più alto nel colore di arrivo?
question-start-score = Qual è il punteggio della casella di partenza?
question-cells-shaded = Quante caselle colori, inclusi partenza e arrivo?
question-first-number = Che numero ha all’inizio la casella di partenza?
question-steps-to-finish = Dopo quanti passi sei all’arrivo la prima volta?

caption-steps = { $count } { $count ->
        [one] passo
       *[other] passi
    }
caption-cells = { $count } { $count ->
        [one] casella
       *[other] caselle
    }
caption-shaded-so-far = Dopo il turno { $round }: { counted-shaded }.
caption-all-shaded = Dopo il turno { $round } non ne restano. Il percorso è di { counted-route }.
caption-numbered-as-far-as = Numerato fino a { $number }.
caption-numbered-so-far = Finora { counted-numbered }.
caption-finish-numbered = L’arrivo è a { counted-route }, con { counted-numbered }.
caption-fronts-touch = I due colori si toccano. Il percorso è di { counted-route }.
caption-frontier = A ricerca in corso. La frontiera è nei riquadri tratteggiati.
caption-start-shaded = La partenza è colorata. Le caselle tratteggiate sono in attesa.
caption-lowest-score = Il punteggio più basso in attesa è { $steps }+{ $guess }: tocca a questo.
caption-scores-tie = Parità a { $score }. Tocca a { $steps }+{ $guess }, che ha la stima minore.
caption-finish-shaded = L’arrivo è a { counted-route }, con { counted-shaded }.
caption-new-junction = Incrocio nuovo: prendi il primo corridoio senza pallini.
caption-dead-end = Vicolo cieco: torna indietro.
caption-old-junction = Un corridoio nuovo porta a un incrocio già visto: torna indietro.
caption-no-dot = Di nuovo a un incrocio: prendi il corridoio senza pallini.
caption-one-dot = Ogni corridoio ha pallini: prendi quello che ne ha uno solo.
caption-count-at-ring = Dopo { counted-walked }, al cerchio, il conto è { $count }.
caption-robot-begins = All’inizio il robot non conosce quasi nessun muro.
caption-robot-proves = Dopo { counted-walked } è dimostrato: il percorso minimo è lungo { $route }.
caption-chalked-out = Fuori in { counted-walked }. I pallini singoli segnano un percorso lungo { $route }.
caption-at-ring = Dopo { counted-walked } sei al cerchio.
caption-walked-out = Fuori in { counted-walked }, con un percorso lungo { $route }.
caption-hand-comes-back = Perché contare? Con la sola mano sul muro torni alla partenza dopo { counted-walked }.
caption-bfs-numbers = Nello stesso labirinto: { counted-numbered } in ampiezza. A* ne ha colorate { $shaded }.
caption-misses-star = Dopo { counted-walked } ricomincia il giro, e ha mancato la stella.

counted-shaded = { $shaded } { $shaded ->
        [one] casella colorata
       *[other] caselle colorate
    }
counted-route = { $route } { $route ->
        [one] passo
       *[other] passi
    }
counted-numbered = { $numbered } { $numbered ->
        [one] casella numerata
       *[other] caselle numerate
    }
counted-walked = { $walked } { $walked ->
        [one] passo
       *[other] passi
    }
