### Simplified Chinese. Every character is in GB 2312.

own-name = 中文
other-names =
    Mandarin
    Mandarin Chinese
    Simplified Chinese
    中文
direction = left-to-right
# Chinese has no alphabet, and its pupils learn the Latin one for pinyin.
alphabet = English

between-sentences = { "" }
between-items = 、
between-long-items = ；
comma = ，

maze = 迷宫
mazes = 迷宫
tile-puzzle = 方块拼图
daily = 每日迷宫
key = 答案
keys = 参考答案
hint = 提示
name = 姓名
date = 日期
start = 起点
finish = 终点
sheet = 练习
set = 套号
round = 轮次
part = 单元
solution = 答案
solutions = 参考答案
contents = 目录
solution-on-page = 答案见第#页
belongs-to = 这本书的小主人是
ages = 年龄
large-print = 大字版
certificate = 奖状
for-finishing = 真棒！你完成了这本书：
awarded-to = 获奖人
signed = 签名
to-finish = 从起点画线走到终点，不能穿墙。
to-star = 从起点画线走到星星那里，不能穿墙。
to-picture = 画一条线把两个图案连起来，不能穿墙。
from-dot = 从圆点出发，找到出口。
dot-to-star = 从圆点出发，走到一颗星星那里。
along-the-road = 沿着小路，从箭头走到星星那里。
bridges = 可以从桥下穿过。
par = 目标是#步：从一个路口走到下一个路口算一步。
dead-ends = 阴影：死路
some-dead-ends = 部分死路
shortest-route = 虚线：一条最短路线
par-route = 虚线：一条步数最少的路线
last-stretch = 最后一段路
bottleneck = 每条路线都经过这里

level-starter = 入门
level-easy = 简单
level-medium = 中等
level-tricky = 较难
level-hard = 困难
level-expert = 专家
level-master = 大师

word-maze = “{ $word }”迷宫

mazes-counted = 个迷宫

full-date = { $year }年{ $month }{ $day }日
weekday-and-date = { $date }{ $weekday }
monday = 星期一
tuesday = 星期二
wednesday = 星期三
thursday = 星期四
friday = 星期五
saturday = 星期六
sunday = 星期日
january = 1月
february = 2月
march = 3月
april = 4月
may = 5月
june = 6月
july = 7月
august = 8月
september = 9月
october = 10月
november = 11月
december = 12月
