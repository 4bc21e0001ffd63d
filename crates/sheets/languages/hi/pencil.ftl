pencil-control = पेंसिल चलाने का अभ्यास
handwriting = लिखने का अभ्यास

down = खड़ी रेखाएँ
across = लेटी रेखाएँ
waves = लहरें
bumps = टीले
slants = तिरछी रेखाएँ
zigzags = टेढ़ी-मेढ़ी रेखाएँ
steps = सीढ़ियाँ
loops = छल्ले
spirals = जलेबी जैसे घेरे
instruction = हर तीर से उसके तारे तक रेखा खींचो। सफ़ेद रास्ते पर ही रहो।

write-word = “{ $word }” लिखो
write-one-stroke = बिंदु 1 से शुरू करो और तीर की दिशा में चलो।
write-instruction = बिंदु 1 से शुरू करो और तीर की दिशा में चलो। फिर अगले बिंदु पर जाओ।

roads-described = पेंसिल चलाने के रास्ते: { $count }।
writing-described = “{ $word }” के अक्षर, पेंसिल चलाने के रास्तों के रूप में।
