hidden-pictures = Disegni nascosti
rule-mazes = Labirinti con una regola
coding = Coding

reveal = Che cosa si nasconde?
    .instruction = Trova il percorso dalla partenza all’arrivo. Poi colora tutte le sue caselle.
    .answer = Vedo:

jump = Salti con i numeri
    .instruction = Salta di tante caselle quante ne indica il numero: su, giù, a sinistra o a destra. Fermati sulla stella.
    .example = Nell’esempio: 3 a destra, 1 in giù e 2 a sinistra. Conta solo la casella su cui ti fermi.
arrows = Segui le frecce
    .instruction = Spostati di quante caselle vuoi nella direzione della tua freccia. Fermati sulla stella.
    .example = Nell’esempio ci si sposta di 3 caselle, poi di 1, poi di 2. Conta solo la casella su cui ti fermi.
no-left = Mai a sinistra
    .instruction = Guida l’auto fino alla stella. Non girare mai a sinistra, nemmeno in curva, e non fare mai inversione.
    .example = Ogni mossa finisce al pallino successivo o alla stella. Nell’esempio, tre svolte a destra ne sostituiscono una a sinistra.
shapes = Cerchio, quadrato, triangolo
    .instruction = Raggiungi la stella passando per un cerchio, poi un quadrato, poi un triangolo, e così via.
    .example = L’esempio passa per un cerchio, un quadrato, un triangolo e un cerchio. Puoi tornare su un pallino.
moves = Il percorso più breve è di { $count } mosse.

follow = Segui il programma
    .instruction = Muovi il robot come dice il programma. Cerchia il disegno su cui si ferma.
write = Scrivi il programma
    .instruction = Porta il robot alla stella senza urtare i muri. Disegna un comando in ogni riquadro.
debug = Trova l’errore
    .instruction = Il robot deve fermarsi sulla stella senza urtare i muri, ma un comando è sbagliato. Cerchialo e disegna sotto quello giusto.
    .answer = Nel riquadro { $number } va:
repeat = Usa una ripetizione
    .instruction = Porta il robot alla stella senza urtare i muri. Disegna un comando in ogni riquadro e scrivi un numero nel cerchio.
    .example = Una ripetizione esegue più volte i comandi che contiene. Questa esegue i suoi due comandi 3 volte.

arrow-commands = Ogni freccia sposta il robot di una casella.
forward = avanti
    .meaning = Vai avanti di una casella.
turn-left = gira a sinistra
    .meaning = Gira a sinistra, sul posto.
turn-right = gira a destra
    .meaning = Gira a destra, sul posto.

mixes-left-and-right = Ha confuso sinistra e destra
counts-the-start = Ha contato la partenza come un passo
stops-early = Ha saltato l’ultimo comando
steps-on-a-turn = Ha fatto un passo a ogni rotazione
turns-as-the-reader = Ha usato la propria destra e sinistra, non quelle del robot

rule-described = Un labirinto con una regola.
rows = Le sue righe sono: { $rows }.
grid-described = Un robot su una griglia di { $side } per { $side } caselle.
program-described = Il programma: { $program }.
empty-box = un riquadro vuoto
