goal-title = O teu objetivo
first-goal = Primeiro, faz com que { counted-tokens } fiquem em triângulos ao mesmo tempo.
second-goal = Depois, leva { counted-tokens } para quadrados. Qualquer peão pode usar qualquer triângulo ou quadrado. Há uma única forma de o fazer, em { counted-moves }.
set-up-title = Preparação
set-up = Recorta tudo. Coloca a peça 1 com a seta N a apontar para longe de ti: é aí o norte. Põe cada peão na sua letra e o marcador em Escada. Mantém as outras peças por ordem. Podes vê-las sempre que quiseres.
rules-title = Como se joga
rules =
    As ações repetem-se sempre por esta ordem: Escada, Norte, Este, Busca, Sul, Oeste. Para cada uma, escolhe um peão que a faça e depois avança o marcador.
    Nunca podes saltar uma ação. Se nenhum peão a puder fazer, o jogo fica bloqueado: recomeça.
    Norte, Este, Sul e Oeste fazem deslizar um peão nessa direção. Pode deslizar sobre os pontos das escadas, e para outra peça onde duas portas se juntem. Uma porta é uma abertura na borda de uma peça.
    Escada exige um peão que esteja no ponto de um dos extremos de uma escada.
    Busca exige um peão numa casa com lupa cuja porta dê para um lugar vazio, e uma peça ainda por colocar. O peão fica onde está.
    Nenhum peão pode entrar numa casa onde qualquer peão tenha estado ou por onde tenha deslizado. Marca ao de leve, a lápis, as casas usadas, incluindo as iniciais.
picture-captions =
    Deslizar: segue a direito, uma casa ou mais. Fica onde quiseres, mas nunca atravesses uma parede.
    Escada: salta de um ponto para o outro, em qualquer sentido. As casas pelo meio não ficam usadas.
    Busca: coloca a peça seguinte porta com porta, com a seta a apontar para longe do peão.
actions =
    Escada
    Norte
    Este
    Busca
    Sul
    Oeste
example-title = Um exemplo de primeira ronda
example-caption = Este é outro enigma, não o teu. Cada círculo mostra onde acaba uma jogada.
climbs = Escada: o peão { $token } está num ponto e salta para o outro extremo. Anota «{ $token }».
slides = { $way }: o peão { $token } desliza { counted-cells }. Anota «{ $token } { $cells }».
searches = Busca: o peão { $token } está numa casa com lupa, por isso a peça 2 é colocada à sua porta. Anota «{ $token } peça 2».
notes-title = As tuas jogadas
notes = Anota cada jogada a lápis, uma ronda por linha. Assim, se o jogo ficar bloqueado, podes voltar à tua última escolha.
cut-out = Para recortar
marker = marcador
tile = peça
key-explanation = Lê a tabela linha a linha. «A 3» significa que o peão A desliza três casas, e «A peça 2» que faz uma busca e coloca a peça 2. No desenho, um círculo mostra onde acaba uma jogada. O triângulo e o quadrado assinalam as jogadas que deixam todos os peões sobre eles.
pieces-description = Para recortar: peças de quatro por quatro casas, e depois os peões, o marcador e o quadro das ações.
key-description = As peças tal como são colocadas, com o percurso de cada peão. A tabela dá as mesmas jogadas.

counted-tokens = { $tokens ->
        [2] os dois peões
       *[other] os { $tokens } peões
    }
counted-cells = { $cells } { $cells ->
        [1] casa
       *[other] casas
    }
counted-moves = { $moves } { $moves ->
        [1] jogada
       *[other] jogadas
    }
