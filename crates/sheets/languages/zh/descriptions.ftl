shaped = 一个迷宫，外形是{ $shape }。
scene = 一个迷宫，弯弯的小路穿过一片风景。
round = 一个圆形迷宫。
word = 一个迷宫，外形是文字“{ $word }”。
own-shape = 一个迷宫，外形是一幅图画。
boxes = 一个格子迷宫，有{ $columns }列、{ $rows }行。
qr-code = 二维码，扫码可在屏幕上打开这个迷宫。

ends = 起点在{ $start }，终点在{ $finish }。
places =
    左上方
    上方
    右上方
    左边
    中间
    右边
    左下方
    下方
    右下方

route = 路线的方向和步数：{ $steps }。
long-route = 路线共有{ $count }步。
ways =
    向上
    向右上
    向右
    向右下
    向下
    向左下
    向左
    向左上

shape-rectangle = 长方形
shape-oval = 椭圆
shape-triangle = 三角形
shape-hexagon = 六边形
shape-diamond = 菱形
shape-heart = 爱心
shape-star = 星星
shape-moon = 月牙
shape-house = 房子
shape-rocket = 火箭
shape-cat = 猫
shape-rabbit = 兔子
shape-fish = 鱼
shape-butterfly = 蝴蝶
shape-egg = 鸡蛋
shape-pumpkin = 南瓜
shape-tree = 树
shape-snowman = 雪人
shape-dog = 狗
shape-mouse = 老鼠
shape-pig = 猪
shape-cow = 奶牛
shape-sheep = 绵羊
shape-hen = 母鸡
shape-chick = 小鸡
shape-duck = 鸭子
shape-bear = 熊
shape-lion = 狮子
shape-elephant = 大象
shape-frog = 青蛙
shape-owl = 猫头鹰
shape-hedgehog = 刺猬
shape-penguin = 企鹅
shape-dinosaur = 恐龙
shape-dragon = 龙
shape-bee = 蜜蜂
shape-ladybird = 瓢虫
shape-snail = 蜗牛
shape-whale = 鲸鱼
shape-octopus = 章鱼
shape-crab = 螃蟹
shape-turtle = 海龟
shape-planet = 行星
shape-flying-saucer = 飞碟
shape-alien = 外星人
shape-robot = 机器人
shape-car = 小汽车
shape-bus = 公共汽车
shape-train = 火车
shape-tractor = 拖拉机
shape-boat = 帆船
shape-submarine = 潜水艇
shape-aeroplane = 飞机
shape-hot-air-balloon = 热气球
shape-apple = 苹果
shape-strawberry = 草莓
shape-orange = 橙子
shape-ice-cream = 冰淇淋
shape-cupcake = 纸杯蛋糕
shape-cake = 蛋糕
shape-doughnut = 甜甜圈
shape-sweet = 糖果
shape-teapot = 茶壶
shape-flower = 花朵
shape-sun = 太阳
shape-umbrella = 雨伞
shape-mushroom = 蘑菇
shape-leaf = 树叶
shape-ghost = 幽灵
shape-bat = 蝙蝠
shape-spider = 蜘蛛
shape-mitten = 手套
shape-stocking = 圣诞袜
shape-present = 礼物盒
shape-candle = 蜡烛
shape-diya = 油灯
shape-lantern = 提灯
shape-dreidel = 陀螺
shape-jug = 油壶
shape-paper-lantern = 灯笼
shape-balloon = 气球
shape-lighthouse = 灯塔
shape-windmill = 风车
shape-anchor = 船锚
shape-sailing-ship = 大帆船
shape-key = 钥匙
shape-crown = 王冠
shape-violin = 小提琴
shape-guitar = 吉他
shape-rook = 国际象棋的车
shape-teacup = 茶杯
shape-vase = 花瓶
shape-tulip = 郁金香
shape-oak-leaf = 橡树叶
shape-acorn = 橡果
shape-scallop = 扇贝
shape-fan = 折扇
shape-bell = 铃铛
shape-hourglass = 沙漏
shape-pear = 梨
shape-castle = 城堡
shape-watering-can = 洒水壶
shape-table-lamp = 台灯
shape-open-book = 翻开的书
shape-compass-rose = 罗盘
