### Hindi.

own-name = हिन्दी
other-names = { "" }
direction = left-to-right
alphabet = Devanagari

between-sentences = { " " }
between-items = { ", " }
between-long-items = { "; " }
comma = { ", " }

maze = भूलभुलैया
mazes = भूलभुलैयाँ
tile-puzzle = टाइल पहेली
daily = आज की भूलभुलैया
key = उत्तर
keys = उत्तरमाला
hint = संकेत
name = नाम
date = दिनांक
start = शुरुआत
finish = मंज़िल
sheet = पत्रक
set = सेट
round = दौर
part = भाग
solution = हल
solutions = उत्तरमाला
contents = विषय-सूची
solution-on-page = हल पृष्ठ # पर
belongs-to = मेरी किताब, मेरा नाम
ages = उम्र
large-print = बड़े अक्षर
certificate = प्रमाणपत्र
for-finishing = शाबाश! तुमने यह किताब पूरी कर ली:
awarded-to = प्राप्तकर्ता
signed = हस्ताक्षर
to-finish = दीवार पार किए बिना शुरुआत से मंज़िल तक रेखा खींचो।
to-star = दीवार पार किए बिना शुरुआत से तारे तक रेखा खींचो।
to-picture = दीवार पार किए बिना एक चित्र से दूसरे तक रेखा खींचो।
from-dot = बिंदु से शुरू करो और बाहर का रास्ता ढूँढ़ो।
dot-to-star = बिंदु से शुरू करो और किसी तारे तक पहुँचो।
along-the-road = सड़क पर चलते हुए तीर से तारे तक पहुँचो।
bridges = पुलों के नीचे से जाने की छूट है।
par = लक्ष्य # चाल का है: एक चौराहे से अगले तक जाना एक चाल है।
dead-ends = छायांकित: बंद रास्ते
some-dead-ends = कुछ बंद रास्ते
shortest-route = बिंदुदार: सबसे छोटा रास्ता
par-route = बिंदुदार: सबसे कम चालों का रास्ता
last-stretch = रास्ते का आख़िरी हिस्सा
bottleneck = हर रास्ता यहाँ से गुज़रता है

level-starter = शुरुआती
level-easy = आसान
level-medium = मध्यम
level-tricky = पेचीदा
level-hard = कठिन
level-expert = विशेषज्ञ
level-master = उस्ताद

word-maze = “{ $word }” की भूलभुलैया

mazes-counted =
    { $count ->
        [one] भूलभुलैया
       *[other] भूलभुलैयाँ
    }

full-date = { $day } { $month } { $year }
weekday-and-date = { $weekday }, { $date }
monday = सोमवार
tuesday = मंगलवार
wednesday = बुधवार
thursday = गुरुवार
friday = शुक्रवार
saturday = शनिवार
sunday = रविवार
january = जनवरी
february = फ़रवरी
march = मार्च
april = अप्रैल
may = मई
june = जून
july = जुलाई
august = अगस्त
september = सितंबर
october = अक्टूबर
november = नवंबर
december = दिसंबर
