hidden-pictures = Desenhos escondidos
rule-mazes = Labirintos com uma regra
coding = Programação

reveal = O que está escondido?
    .instruction = Encontra o caminho do Início à Chegada. Depois, pinta todas as casas do caminho.
    .answer = Vejo:

jump = Saltos com números
    .instruction = Salta tantas casas quantas o número indica: para cima, para baixo, para a esquerda ou para a direita. Acaba na estrela.
    .example = O exemplo anda 3 para a direita, 1 para baixo e 2 para a esquerda. Só conta a casa onde paras.
arrows = Segue as setas
    .instruction = Avança as casas que quiseres no sentido da tua seta. Acaba na estrela.
    .example = O exemplo avança 3 casas, depois 1 e depois 2. Só conta a casa onde paras.
no-left = Sem virar à esquerda
    .instruction = Leva o carro até à estrela. Nunca vires à esquerda, nem numa curva, e nunca dês meia-volta.
    .example = Cada jogada acaba no ponto seguinte ou na estrela. No exemplo, virar três vezes à direita substitui virar à esquerda.
shapes = Círculo, quadrado, triângulo
    .instruction = Chega à estrela por um círculo, depois um quadrado, depois um triângulo, sempre por esta ordem.
    .example = O exemplo passa por um círculo, um quadrado, um triângulo e um círculo. Podes voltar a um ponto.
moves = O caminho mais curto tem { $count } jogadas.

follow = Segue o programa
    .instruction = Move o robô como diz o programa. Rodeia o desenho onde ele para.
write = Escreve o programa
    .instruction = Leva o robô até à estrela sem bater nas paredes. Desenha um comando em cada caixa.
debug = Encontra o erro
    .instruction = O robô deve parar na estrela sem bater nas paredes, mas um comando está errado. Rodeia-o e desenha o certo por baixo.
    .answer = A caixa { $number } deve ter:
repeat = Usa uma repetição
    .instruction = Leva o robô até à estrela sem bater nas paredes. Desenha um comando em cada caixa quadrada e escreve um número na redonda.
    .example = Uma repetição executa várias vezes os comandos que tem dentro. Esta executa os seus dois comandos 3 vezes.

arrow-commands = Cada seta move o robô uma casa.
forward = avança
    .meaning = Avança uma casa.
turn-left = vira à esquerda
    .meaning = Vira à esquerda, sem avançar.
turn-right = vira à direita
    .meaning = Vira à direita, sem avançar.

mixes-left-and-right = Confundiu a esquerda com a direita
counts-the-start = Contou o início como um passo
stops-early = Saltou o último comando
steps-on-a-turn = Deu um passo sempre que virou
turns-as-the-reader = Usou a sua esquerda e direita, e não as do robô

rule-described = Um labirinto com uma regra.
rows = As linhas são: { $rows }.
grid-described = Um robô numa grelha de { $side } por { $side } casas.
program-described = O programa: { $program }.
empty-box = uma caixa vazia
