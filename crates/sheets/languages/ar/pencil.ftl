pencil-control = التحكم بالقلم
handwriting = الكتابة

down = خطوط عمودية
across = خطوط أفقية
waves = خطوط متموجة
bumps = أقواس
slants = خطوط مائلة
zigzags = خطوط منكسرة
steps = درجات
loops = حلقات
spirals = خطوط حلزونية
instruction = أرسم خطًا من كل سهم إلى نجمته. أبقى على الطريق الأبيض.

write-word = أكتب «{ $word }»
write-one-stroke = أبدأ من النقطة 1 وأتبع السهم.
write-instruction = أبدأ من النقطة 1 وأتبع السهم. ثم أنتقل إلى النقطة التالية.

roads-described = عدد طرق التتبع بالقلم: { $count }.
writing-described = حروف «{ $word }» على شكل طرق للتتبع بالقلم.
