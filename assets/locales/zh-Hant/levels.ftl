### The names of what is in assets/levels.

## Chapters

chapter-lotus-pond = 荷塘月色
chapter-bamboo-path = 竹林幽徑
chapter-misty-ferry = 煙雨渡口
chapter-maple-bridge = 楓橋夜泊
chapter-sea-of-clouds = 雲海松濤
chapter-moon-palace = 廣寒月宮

## Shapes

shape-heart = 愛心
shape-gem = 寶石
shape-mushroom = 蘑菇
shape-cup = 茶杯
shape-fish = 小魚
shape-moon = 月牙
shape-key = 鑰匙
shape-note = 音符
shape-umbrella = 雨傘
shape-boat = 帆船
shape-gourd = 葫蘆
shape-pine = 松樹
shape-fan = 摺扇
shape-cat = 小貓
shape-hourglass = 沙漏
shape-rabbit = 玉兔
shape-star = 星星
shape-ingot = 元寶
shape-duck = 小鴨
shape-lantern = 燈籠
shape-teapot = 茶壺
shape-kite = 風箏
shape-bell = 古鐘
shape-anchor = 船錨
shape-butterfly = 蝴蝶
shape-vase = 花瓶
shape-coin = 銅錢
shape-bridge = 拱橋
shape-turtle = 烏龜
shape-lotus = 蓮花
shape-crown = 王冠
shape-crab = 螃蟹
shape-pagoda = 寶塔
shape-owl = 貓頭鷹
shape-moon-gate = 月洞門
shape-maze = 迷宮
shape-whale = 鯨魚
shape-elephant = 大象
shape-castle = 城門
shape-panda = 熊貓
shape-mountain = 遠山
shape-apple = 蘋果
shape-house = 小屋
shape-bowl = 麵碗
