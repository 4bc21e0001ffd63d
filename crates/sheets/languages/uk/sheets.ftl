### Ukrainian.

own-name = Українська
other-names = { "" }
direction = left-to-right
alphabet = Ukrainian

between-sentences = { " " }
between-items = { ", " }
between-long-items = { "; " }
comma = { ", " }

maze = Лабіринт
mazes = Лабіринти
tile-puzzle = Пазл із плиток
daily = Лабіринт дня
key = Відповідь
keys = Відповіді
hint = Підказка
name = Ім’я
date = Дата
start = Старт
finish = Фініш
sheet = Аркуш
set = Набір
round = Раунд
part = Частина
solution = Відповідь
solutions = Відповіді
contents = Зміст
solution-on-page = Відповідь на сторінці #
belongs-to = Це моя книжка. Мене звати
ages = Вік
large-print = Великий шрифт
certificate = Грамота
for-finishing = Молодець! Тобі вдалося пройти всю книжку
awarded-to = Нагороджується
signed = Підпис
to-finish = Проведи лінію від старту до фінішу, не перетинаючи стін.
to-star = Проведи лінію від старту до зірочки, не перетинаючи стін.
to-picture = З’єднай малюнки лінією, не перетинаючи стін.
from-dot = Почни від точки та знайди вихід.
dot-to-star = Почни від точки та дійди до зірочки.
along-the-road = Пройди дорогою від стрілки до зірочки.
bridges = Можна проходити під мостами.
par = Потрібно ходів: #. Хід — це шлях до наступного перехрестя.
dead-ends = Зафарбовано: глухі кути
some-dead-ends = Деякі глухі кути
shortest-route = Пунктир: найкоротший шлях
par-route = Пунктир: шлях із найменшим числом ходів
last-stretch = Остання ділянка
bottleneck = Усі шляхи проходять тут

level-starter = Початковий
level-easy = Легкий
level-medium = Середній
level-tricky = Хитрий
level-hard = Складний
level-expert = Експерт
level-master = Майстер

word-maze = Лабіринт «{ $word }»

mazes-counted =
    { $count ->
        [one] лабіринт
        [few] лабіринти
        [many] лабіринтів
       *[other] лабіринту
    }

full-date = { $day } { $month } { $year }
weekday-and-date = { $weekday }, { $date }
monday = понеділок
tuesday = вівторок
wednesday = середа
thursday = четвер
friday = п’ятниця
saturday = субота
sunday = неділя
# A date needs the months in the genitive.
january = січня
february = лютого
march = березня
april = квітня
may = травня
june = червня
july = липня
august = серпня
september = вересня
october = жовтня
november = листопада
december = грудня
