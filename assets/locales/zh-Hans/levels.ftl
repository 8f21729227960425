### The names of what is in assets/levels.

## Chapters

chapter-lotus-pond = 荷塘月色
chapter-bamboo-path = 竹林幽径
chapter-misty-ferry = 烟雨渡口
chapter-maple-bridge = 枫桥夜泊
chapter-sea-of-clouds = 云海松涛
chapter-moon-palace = 广寒月宫

## Shapes

shape-heart = 爱心
shape-gem = 宝石
shape-mushroom = 蘑菇
shape-cup = 茶杯
shape-fish = 小鱼
shape-moon = 月牙
shape-key = 钥匙
shape-note = 音符
shape-umbrella = 雨伞
shape-boat = 帆船
shape-gourd = 葫芦
shape-pine = 松树
shape-fan = 折扇
shape-cat = 小猫
shape-hourglass = 沙漏
shape-rabbit = 玉兔
shape-star = 星星
shape-ingot = 元宝
shape-duck = 小鸭
shape-lantern = 灯笼
shape-teapot = 茶壶
shape-kite = 风筝
shape-bell = 古钟
shape-anchor = 船锚
shape-butterfly = 蝴蝶
shape-vase = 花瓶
shape-coin = 铜钱
shape-bridge = 拱桥
shape-turtle = 乌龟
shape-lotus = 莲花
shape-crown = 王冠
shape-crab = 螃蟹
shape-pagoda = 宝塔
shape-owl = 猫头鹰
shape-moon-gate = 月洞门
shape-maze = 迷宫
shape-whale = 鲸鱼
shape-elephant = 大象
shape-castle = 城门
shape-panda = 熊猫
shape-mountain = 远山
shape-apple = 苹果
shape-house = 小屋
shape-bowl = 面碗
