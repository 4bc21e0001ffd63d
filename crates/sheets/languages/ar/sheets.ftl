### Modern Standard Arabic. Instructions are in the first person, which suits a girl and a boy alike.

own-name = العربية
other-names = { "" }
direction = right-to-left
alphabet = Arabic

between-sentences = { " " }
between-items = { "، " }
between-long-items = { "؛ " }
comma = { "، " }

maze = متاهة
mazes = متاهات
tile-puzzle = لغز البلاطات
daily = متاهة اليوم
key = الحل
keys = الحلول
hint = تلميح
name = الاسم
date = التاريخ
start = البداية
finish = النهاية
sheet = الورقة
set = المجموعة
round = الجولة
part = الجزء
solution = الحل
solutions = الحلول
contents = المحتويات
solution-on-page = الحل في الصفحة #
belongs-to = هذا كتابي، واسمي
ages = العمر
large-print = خط كبير
certificate = شهادة تقدير
for-finishing = مبارك! تهانينا على إتمام كتاب
awarded-to = تُمنح إلى
signed = التوقيع
to-finish = أرسم خطًا من البداية إلى النهاية دون أن أعبر أي جدار.
to-star = أرسم خطًا من البداية إلى النجمة دون أن أعبر أي جدار.
to-picture = أرسم خطًا بين الصورتين دون أن أعبر أي جدار.
from-dot = أبدأ من النقطة وأبحث عن المخرج.
dot-to-star = أبدأ من النقطة وأبحث عن طريق إلى نجمة.
along-the-road = أتبع الطريق من السهم إلى النجمة.
bridges = يمكنني المرور تحت الجسور.
par = عدد الحركات المطلوب #: كل انتقال من مفترق إلى التالي حركة واحدة.
dead-ends = المظلل: طرق مسدودة
some-dead-ends = بعض الطرق المسدودة
shortest-route = المنقط: أقصر طريق
par-route = المنقط: طريق بأقل عدد من الحركات
last-stretch = آخر جزء من الطريق
bottleneck = كل الطرق تمر من هنا

level-starter = مبتدئ
level-easy = سهل
level-medium = متوسط
level-tricky = محيّر
level-hard = صعب
level-expert = خبير
level-master = محترف

word-maze = متاهة «{ $word }»

mazes-counted =
    { $count ->
        [two] متاهتان
        [few] متاهات
       *[other] متاهة
    }

full-date = { $day } { $month } { $year }
weekday-and-date = { $weekday }، { $date }
monday = الاثنين
tuesday = الثلاثاء
wednesday = الأربعاء
thursday = الخميس
friday = الجمعة
saturday = السبت
sunday = الأحد
january = يناير
february = فبراير
march = مارس
april = أبريل
may = مايو
june = يونيو
july = يوليو
august = أغسطس
september = سبتمبر
october = أكتوبر
november = نوفمبر
december = ديسمبر
