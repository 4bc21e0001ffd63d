hidden-pictures = 隐藏的图案
rule-mazes = 规则迷宫
coding = 编程

reveal = 藏着什么？
    .instruction = 找出从起点到终点的路线，再把路线上的每一格涂上颜色。
    .answer = 我看到了：

jump = 数字跳格子
    .instruction = 格子里的数是几，就向上、下、左或右跳几格。最后要正好落在星星上。
    .example = 例子中先向右跳3格，再向下跳1格，最后向左跳2格。只看落脚的那一格。
arrows = 跟着箭头走
    .instruction = 顺着所在格子的箭头方向走，走几格都可以。最后要正好停在星星上。
    .example = 例子中先走3格，再走1格，最后走2格。只看停下的那一格。
no-left = 禁止左转
    .instruction = 把小汽车开到星星那里。不能左转，在弯道也不行，也不能掉头。
    .example = 每开到一个圆点或星星，就算一步。例子中用三次右转代替了一次左转。
shapes = 圆形、正方形、三角形
    .instruction = 依次经过圆形、正方形、三角形，不断重复，走到星星那里。
    .example = 例子中依次经过圆形、正方形、三角形、圆形。走过的圆点可以再走。
moves = 最短的路线要走{ $count }步。

follow = 按程序走
    .instruction = 按照程序移动机器人，圈出它最后停在的图案。
write = 编写程序
    .instruction = 让机器人走到星星那里，不能撞墙。在每个方框里画一条指令。
debug = 找出错误
    .instruction = 机器人应该停在星星上，不能撞墙，但有一条指令错了。把它圈出来，在下面画出正确的指令。
    .answer = 第{ $number }个方框应为：
repeat = 使用循环
    .instruction = 让机器人走到星星那里，不能撞墙。在每个方框里画一条指令，在圆圈里写一个数。
    .example = 循环会重复执行里面的指令。这个循环把两条指令执行3次。

arrow-commands = 每个箭头让机器人走一格。
forward = 前进
    .meaning = 前进一格。
turn-left = 左转
    .meaning = 原地向左转。
turn-right = 右转
    .meaning = 原地向右转。

mixes-left-and-right = 混淆了左和右
counts-the-start = 把起点也算作一步
stops-early = 漏了最后一条指令
steps-on-a-turn = 每次转向都多走了一步
turns-as-the-reader = 按自己的左右转，没按机器人的左右

rule-described = 一个规则迷宫。
rows = 各行依次是：{ $rows }。
grid-described = 一个机器人在{ $side }行{ $side }列的方格中。
program-described = 程序：{ $program }。
empty-box = 空方框
