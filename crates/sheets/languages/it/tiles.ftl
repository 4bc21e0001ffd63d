goal-title = Il tuo obiettivo
first-goal = Prima fai in modo che { counted-tokens } siano sui triangoli nello stesso momento.
second-goal = Poi porta { counted-tokens } sui quadrati. Ogni pedina può usare qualsiasi triangolo o quadrato. C’è un solo modo di riuscirci, e richiede { $moves } mosse.
set-up-title = Preparazione
set-up = Ritaglia i pezzi. Posa la tessera 1 con la freccia N che punta lontano da te: lì è il nord. Metti ogni pedina sulla sua lettera e il segnalino su Scala. Tieni in ordine le altre tessere. Puoi guardarle quando vuoi.
rules-title = Come si gioca
rules =
    Le azioni si ripetono sempre in quest’ordine: Scala, Nord, Est, Cerca, Sud, Ovest. Per ognuna scegli una pedina che la esegua, poi fai avanzare il segnalino.
    Non puoi mai saltare un’azione. Se nessuna pedina può eseguirla, il gioco è bloccato: ricomincia.
    Nord, Est, Sud e Ovest fanno scivolare una pedina in quella direzione. Può passare sui pallini delle scale, e su un’altra tessera dove due porte si toccano. Una porta è un’apertura nel bordo di una tessera.
    Per Scala serve una pedina su un pallino a un estremo di una scala.
    Per Cerca servono una pedina su una casella con la lente, la cui porta dia su un posto vuoto, e una tessera ancora da posare. La pedina resta dov’è.
    Nessuna pedina può entrare in una casella su cui una pedina qualsiasi è già stata o è passata. Fai un segno leggero a matita sulle caselle usate, anche su quelle di partenza.
picture-captions =
    Scivola: vai dritto, di una casella o più. Fermati dove vuoi, ma non attraversare mai un muro.
    Scala: salta da un pallino all’altro, in un senso o nell’altro. Le caselle in mezzo non si usano.
    Cerca: posa la tessera successiva porta contro porta, con la freccia che punta lontano dalla pedina.
actions =
    Scala
    Nord
    Est
    Cerca
    Sud
    Ovest
example-title = Un primo turno di esempio
example-caption = Questo è un altro puzzle, non il tuo. Ogni cerchio mostra dove finisce una mossa.
climbs = Scala: { $token } è su un pallino e salta all’altro estremo. Scrivi «{ $token }».
slides = { $way }: { $token } scivola di { counted-cells }. Scrivi «{ $token } { $cells }».
searches = Cerca: { $token } è su una casella con la lente, quindi la tessera 2 va alla sua porta. Scrivi «{ $token } tessera 2».
notes-title = Le tue mosse
notes = Scrivi ogni mossa a matita, un turno per riga. Così, se ti blocchi, puoi tornare alla tua ultima scelta.
cut-out = Da ritagliare
marker = segnalino
tile = tessera
key-explanation = Leggi la tabella riga per riga. «A 3» vuol dire che la pedina A scivola di tre caselle, e «A tessera 2» che cerca e posa la tessera 2. Un cerchio nel disegno mostra dove finisce una mossa. Il triangolo e il quadrato indicano le mosse che portano tutte le pedine su quei simboli.
pieces-description = Pezzi da ritagliare: tessere di quattro caselle per quattro, poi le pedine, il segnalino e la striscia delle azioni.
key-description = Le tessere come vanno posate, con il percorso di ogni pedina. La tabella riporta le stesse mosse.

counted-tokens = { $tokens ->
        [2] entrambe le pedine
       *[other] tutte e { $tokens } le pedine
    }
counted-cells = { $cells } { $cells ->
        [one] casella
       *[other] caselle
    }
