pencil-control = 控笔训练
handwriting = 书写练习

down = 竖线
across = 横线
waves = 波浪线
bumps = 拱形线
slants = 斜线
zigzags = 锯齿线
steps = 阶梯线
loops = 绕圈线
spirals = 螺旋线
instruction = 从每个箭头画到它的星星，不要画出白色的小路。

write-word = 写一写“{ $word }”
write-one-stroke = 从圆点1开始，顺着箭头写。
write-instruction = 从圆点1开始，顺着箭头写，再到下一个圆点。

roads-described = 用铅笔描的小路，共{ $count }条。
writing-described = “{ $word }”的各个字母，做成了用铅笔描的小路。
