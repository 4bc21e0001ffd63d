lesson = Lição
rule = A regra
ends = A entrada fecha-se atrás de ti. A chegada é a última casa do labirinto: termina assim que entrares nela.
example = Um exemplo resolvido
when-it-works = Quando funciona
when-it-fails = Quando falha
terms-title = Vocabulário
pseudocode = Pseudocódigo

compare-title = Nove formas de resolver um labirinto
compare-idea = Cada método é testado no mesmo labirinto. Uns percorrem-no; outros veem-no de cima e examinam ou sombreiam casas.
results = Como se saíram
result-columns =
    Método
    Resultado
    Trabalho
    Caminho
solved = resolvido
which-to-use = Qual usar
uses =
    No papel: o preenchimento de becos. Vês o labirinto todo, e sombrear nunca te engana.
    Num labirinto de sebes: uma mão na parede, se a saída ficar na borda; as marcas de Trémaux, com giz, se puder não ficar.
    Para um robô: o preenchimento por inundação, que aprende as paredes ao encontrá-las. Só com uma bússola, Pledge.
    Para um programa: a numeração em largura é o mais simples. O A* e as duas frentes costumam examinar menos casas.
pencil-tips-title = Dicas para o lápis
pencil-tips =
    Anda para trás a partir da chegada. O caminho costuma ver-se melhor desse lado.
    Num cruzamento, avança com os olhos antes de mexeres o lápis.
    Procura um sítio por onde todos os caminhos passem, e resolve uma metade de cada vez.
    Se deixar de ser divertido, desce um nível. Volta a este noutro dia.

left-hand = A regra da mão esquerda
    .idea = Uma forma de sair que funciona até às escuras.
    .steps =
        Entra e põe a mão esquerda na parede.
        Avança sem nunca levantar a mão.
        Num beco sem saída, segue a parede até voltares a sair.
        Continua até à chegada.
    .works = Em qualquer labirinto sem ciclos, e em qualquer labirinto plano com o início e a chegada na parede exterior. Não precisas de mapa nem de memória.
    .fails = Quando um ciclo dá a volta completa à chegada ou ao início. As paredes lá dentro são uma ilha, que a tua mão não consegue alcançar nem deixar.
    .task = Mantém a mão esquerda na parede.
    .legend = A linha pontilhada segue a parede: entra em becos sem saída e volta a sair.

right-hand = A regra da mão direita
    .idea = Uma forma de sair que funciona até às escuras.
    .steps =
        Entra e põe a mão direita na parede.
        Avança sem nunca levantar a mão.
        Num beco sem saída, segue a parede até voltares a sair.
        Continua até à chegada.
    .works = Em qualquer labirinto sem ciclos, e em qualquer labirinto plano com o início e a chegada na parede exterior. Não precisas de mapa nem de memória.
    .fails = Quando um ciclo dá a volta completa à chegada ou ao início. As paredes lá dentro são uma ilha, que a tua mão não consegue alcançar nem deixar.
    .task = Mantém a mão direita na parede.
    .legend = A linha pontilhada segue a parede: entra em becos sem saída e volta a sair.

dead-end-filling = Preenchimento de becos
    .idea = Sombreia todos os caminhos errados, e o que sobra é o certo.
    .steps =
        Encontra todos os becos sem saída: casas com uma só abertura. O início e a chegada não contam.
        Sombreia-os todos. Isso é uma ronda.
        Ao sombrear, surgem novos becos. Sombreia-os na ronda seguinte.
        Termina quando não houver nenhum. Agora segue as casas brancas.
    .works = Sempre que vês o labirinto todo. Nunca sombreia uma casa de que um caminho precise.
    .fails = Um ciclo não tem becos, por isso fica em branco e ainda tens de escolher. E não serve quando estás dentro de um labirinto.
    .task = Sombreia primeiro os becos sem saída.
    .legend = Cada número é a ronda em que a sua casa foi sombreada. A linha pontilhada é um caminho.

tremaux = As marcas de Trémaux
    .idea = Com um pau de giz consegues sair de qualquer labirinto.
    .steps =
        Um cruzamento é uma casa com três ou mais corredores, ou o início. Faz um ponto na boca de um corredor sempre que, por ele, entrares num cruzamento ou saíres de um.
        Num cruzamento novo, segue um corredor sem pontos. Num beco sem saída, dá meia-volta.
        Se um corredor novo te levar a um cruzamento que já tinha pontos, dá meia-volta.
        Caso contrário, segue o corredor com menos pontos. Nunca sigas um com dois.
        Se puderes escolher, segue o primeiro no sentido horário, a começar por cima: cima, direita, baixo, esquerda.
    .works = Em qualquer labirinto, mesmo com ciclos, esteja a chegada onde estiver. Os corredores com um ponto levam do início à chegada.
    .fails = Encontra sempre um caminho, se existir, mas muitas vezes não o mais curto. Tens de poder deixar marcas.
    .task = Usa as marcas de Trémaux e tenta cima, direita, baixo, esquerda.
    .legend = Sombreado: percorrido. Dois pontos: caminho errado. Um ponto e a faixa branca: o caminho.

pledge = A regra de Pledge
    .idea = Perdeste-te lá no meio? Contar as viragens tira-te de uma ilha.
    .steps =
        Começa com a contagem em 0 e anda para o cimo da folha.
        Quando uma parede te travar, vira à direita e segue-a com a mão esquerda.
        Soma 1 por cada quarto de volta à direita. Subtrai 1 por cada um à esquerda.
        Larga a parede só quando a contagem for 0, e volta a andar para o cimo da folha.
    .works = A partir de qualquer sítio de um labirinto plano, se a saída ficar na parede exterior. Escapa às ilhas que prendem quem só segue a parede.
    .fails = Quando a chegada fica dentro do labirinto. A regra leva-te à parede exterior e mantém-te lá.
    .task = Usa a regra de Pledge.
    .legend = As setas mostram o percurso. Cada número num círculo é a contagem depois de virar aí.

bfs = Numeração em largura
    .idea = Espalha-te a partir do início, como a água, e vai contando.
    .steps =
        Escreve 0 na casa de início.
        Escreve 1 em cada casa vazia a um passo de um 0, depois 2 a um passo de cada 1, e assim por diante.
        Termina no fim da ronda em que a chegada recebe o seu número.
        Regressa da chegada, sempre para um número uma unidade abaixo.
    .works = Em qualquer labirinto que vejas por inteiro. O caminho que encontra é sempre o mais curto possível.
    .fails = Nunca falha, mas numera quase todas as casas, mesmo as que se afastam da chegada.
    .task = Numera as casas a partir do início.
    .legend = Cada número indica os passos desde o início. Os círculos são o caminho mais curto; vale qualquer outro igualmente curto.

two-fronts = Duas frentes
    .idea = Numera a partir das duas pontas, até se juntarem a meio.
    .steps =
        Escreve 0 na casa de início e, com outra cor, 0 na chegada.
        Escreve 1 em cada casa vazia a um passo do início. Depois faz o mesmo para a chegada.
        Continua, à vez, com os 2, os 3, etc. Termina assim que uma cor acabar a sua vez a um passo da outra.
        A partir de onde se tocam, desce pelos números para cada lado.
    .works = Em qualquer labirinto que vejas por inteiro. Encontra um caminho o mais curto possível, muitas vezes com menos números do que uma só frente.
    .fails = Tens de saber onde fica a chegada, por isso não ajuda quem está dentro do labirinto.
    .task = Numera as casas a partir das duas pontas.
    .legend = Claro: passos desde o início. Mais escuro: desde a chegada. Os círculos são o caminho mais curto; vale qualquer outro igualmente curto.

astar = Pesquisa A*
    .idea = Procura primeiro onde a viagem inteira pode ser mais curta.
    .steps =
        A estimativa de uma casa são os seus passos até à chegada se não houvesse paredes. O seu valor são os passos desde o início mais a estimativa. Escreve 0 + a estimativa no início.
        Uma casa com valor e não sombreada está à espera. Sombreia a de menor valor. Num empate, escolhe a de menor estimativa, depois a que está mais acima na folha, depois a mais à esquerda.
        Se não era a chegada, escreve passos + estimativa em cada casa não sombreada a um passo dela. Uma casa que já tenha valor fica com o menor. Volta ao ponto 2.
        Regressa da chegada, sempre para uma casa sombreada com menos um passo.
    .works = Em qualquer labirinto que vejas por inteiro. A estimativa nunca é alta demais, por isso o caminho é sempre o mais curto possível.
    .fails = Se o caminho se afasta muito da chegada, a estimativa não ajuda, e o A* examina tantas casas como a numeração em largura.
    .task = Usa a pesquisa A*.
    .legend = Cada soma é passos + estimativa. Sombreado: examinada. Tracejado: ainda à espera. Os círculos são um caminho o mais curto possível.

flood-fill = Preenchimento por inundação
    .idea = Como um rato robô resolve um labirinto que não consegue ver.
    .steps =
        Supõe que as únicas paredes são a borda e as das casas que já pisaste.
        Numera cada casa com os seus passos desde a chegada.
        Passa para um número menor: o primeiro pela ordem cima, direita, baixo, esquerda. Se as paredes taparem todos os menores, numera de novo.
        Na chegada, numera de novo e desce pelos números com o dedo, desde o início. Se passares por casas que não pisaste, numera a partir delas e anda até um 0 da mesma forma. Repete até não passares por nenhuma.
    .works = Em qualquer labirinto plano de quadrados, se souberes onde fica a chegada. No fim, prova que um caminho é o mais curto possível.
    .fails = Anda muito para encontrar um caminho curto, e numerar tantas vezes é lento sem computador.
    .task = Faz de robô: usa o preenchimento por inundação.
    .legend = Sombreado: visitado. Paredes claras: nunca vistas. Números: passos até à chegada. Círculos: o caminho.

bfs-program = A pesquisa em largura como programa
    .terms =
        Fronteira
          As casas que a pesquisa já alcançou, mas de onde ainda não avançou.
        Fila
          Uma fila de espera. Cada casa entra por trás e sai pela frente: a primeira a entrar é a primeira a sair.
        Heurística
          Uma estimativa do que falta andar. Esta pesquisa não usa nenhuma, por isso alastra por igual em todas as direções.
    .lines =
        passos[início] = 0
        pôr o início na fila
        enquanto a fila não estiver vazia:
         casa = tirar a primeira da fila
         se casa é a chegada:
          devolver passos[casa]
         para cada vizinha a um passo de casa:
          se vizinha ainda não tem passos:
           passos[vizinha] = passos[casa] + 1
           pôr vizinha no fim da fila
        devolver «não há caminho»
    .remark = A fila guarda a fronteira. Todos os 1 saem antes de qualquer 2, por isso o primeiro número que uma casa recebe é o menor possível.

two-fronts-program = Duas frentes como programa
    .terms =
        Pesquisa bidirecional
          O nome técnico de uma pesquisa a partir das duas pontas.
        Fronteira
          As casas que a pesquisa já alcançou, mas de onde ainda não avançou.
        Fila
          Uma fila de espera. Cada casa entra por trás e sai pela frente: a primeira a entrar é a primeira a sair.
        Heurística
          Uma estimativa do que falta andar. Esta pesquisa dispensa-a: poupa trabalho mantendo pequenas as duas fronteiras.
    .lines =
        passos[início] = 0, e pôr o início na fila A
        passos[chegada] = 0, e pôr a chegada na fila B
        enquanto nenhuma fila estiver vazia:
         fila = A e B, à vez
         para cada casa que está agora na fila:
          tirar casa da frente da fila
          para cada vizinha a um passo de casa:
           se vizinha foi alcançada a partir da outra ponta:
            devolver passos[casa] + 1 + passos[vizinha]
           se vizinha ainda não tem passos:
            passos[vizinha] = passos[casa] + 1
            pôr vizinha no fim da fila
        devolver «não há caminho»
    .remark = Cada fila guarda uma fronteira. Faz-se uma ronda inteira antes de dar a vez à outra ponta, por isso o primeiro caminho encontrado é o mais curto possível.

astar-program = A pesquisa A* como programa
    .terms =
        Fronteira
          As casas que a pesquisa já alcançou, mas de onde ainda não avançou.
        Heurística
          Uma estimativa do que falta andar. Aqui, são os passos até à chegada se não houvesse paredes.
        Admissível
          Diz-se de uma heurística que nunca é alta demais. Com ela, o A* encontra sempre um caminho o mais curto possível.
        Fila de prioridade
          Uma fila de espera de onde sai primeiro o menor valor, por mais tarde que tenha entrado.
    .lines =
        passos[início] = 0
        pôr o início na fila
        enquanto a fila não estiver vazia:
         casa = tirar a de menor passos + estimativa
         se casa é a chegada:
          devolver passos[casa]
         para cada vizinha a um passo de casa:
          se vizinha não tem passos, ou tem mais de passos[casa] + 1:
           passos[vizinha] = passos[casa] + 1
           pôr vizinha na fila
        devolver «não há caminho»
    .remark = A fila de prioridade guarda a fronteira. Se todas as estimativas fossem 0, seria uma pesquisa em largura.

question-turns-back = Quantas vezes dás meia-volta?
question-steps-walked = Quantos passos dás, de casa em casa?
question-shortest-route = Caminho mais curto: quantos passos, de casa em casa?
question-dead-ends = Quantos becos sem saída há no princípio?
question-rounds = De quantas rondas de sombreado precisas?
question-marked-route = Caminho de um ponto: quantos passos de casa em casa?
question-highest-count = Qual é o valor mais alto da tua contagem?
question-last-count = Qual é a tua contagem ao entrares na última casa?
question-cells-numbered = Quantas casas recebem o número { $number }?
question-highest-from-start = Qual é o maior número com a cor do início?
question-highest-from-finish = Qual é o maior número com a cor da chegada?
question-start-score = Qual é o valor da casa de início?
question-cells-shaded = Quantas casas sombreias, incluindo início e chegada?
question-first-number = Que número recebe primeiro a casa de início?
question-steps-to-finish = Quantos passos dás até à chegada, da primeira vez?

caption-steps = { $count } { $count ->
        [1] passo
       *[other] passos
    }
caption-cells = { $count } { $count ->
        [1] casa
       *[other] casas
    }
caption-shaded-so-far = Após a ronda { $round }: { counted-shaded }.
caption-all-shaded = Após a ronda { $round } não resta nenhum. O caminho tem { counted-route }.
caption-numbered-as-far-as = Numerado até ao { $number }.
caption-numbered-so-far = { counted-numbered } até agora.
caption-finish-numbered = A chegada fica a { counted-route }, com { counted-numbered }.
caption-fronts-touch = As duas cores tocam-se. O caminho tem { counted-route }.
caption-frontier = A meio da pesquisa. A fronteira está nas caixas a tracejado.
caption-start-shaded = O início está sombreado. As caixas a tracejado estão à espera.
caption-lowest-score = O menor valor à espera é { $steps }+{ $guess }, por isso é o seguinte.
caption-scores-tie = Empate a { $score }. Segue-se { $steps }+{ $guess }, que tem a menor estimativa.
caption-finish-shaded = A chegada fica a { counted-route }, com { counted-shaded }.
caption-new-junction = Um cruzamento novo: segue o primeiro corredor sem pontos.
caption-dead-end = Um beco sem saída: dá meia-volta.
caption-old-junction = Um corredor novo levou a um cruzamento conhecido: dá meia-volta.
caption-no-dot = De volta a um cruzamento: segue o corredor sem pontos.
caption-one-dot = Todos os corredores têm pontos: segue o que só tem um.
caption-count-at-ring = Após { counted-walked }, no círculo, a contagem é { $count }.
caption-robot-begins = No princípio, o robô quase não conhece paredes.
caption-robot-proves = Após { counted-walked }, fica provado que um caminho de { $route } é o mais curto.
caption-chalked-out = Sais em { counted-walked }. Os pontos únicos marcam um caminho de { $route }.
caption-at-ring = Após { counted-walked } estás no círculo.
caption-walked-out = Sais em { counted-walked }, por um caminho de { $route }.
caption-hand-comes-back = Porquê contar? Só com a mão na parede, voltas ao início após { counted-walked }.
caption-bfs-numbers = No mesmo labirinto, a numeração em largura sombreia { counted-numbered-cells }. O A* sombreou { $shaded }.
caption-misses-star = Após { counted-walked } repete a volta, sem ter chegado à estrela.

counted-shaded = { $shaded } { $shaded ->
        [1] casa sombreada
       *[other] casas sombreadas
    }
counted-route = { $route } { $route ->
        [1] passo
       *[other] passos
    }
counted-numbered = { $numbered } { $numbered ->
        [1] casa numerada
       *[other] casas numeradas
    }
counted-walked = { $walked } { $walked ->
        [1] passo
       *[other] passos
    }
counted-numbered-cells = { $numbered } { $numbered ->
        [1] casa
       *[other] casas
    }
