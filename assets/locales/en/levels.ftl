### The names of what is in assets/levels.

## Chapters

chapter-lotus-pond = Lotus Pond
chapter-bamboo-path = Bamboo Path
chapter-misty-ferry = Misty Ferry
chapter-maple-bridge = Maple Bridge
chapter-sea-of-clouds = Sea of Clouds
chapter-moon-palace = Moon Palace

## Shapes

shape-heart = Heart
shape-gem = Gem
shape-mushroom = Mushroom
shape-cup = Teacup
shape-fish = Fish
shape-moon = Crescent Moon
shape-key = Key
shape-note = Music Notes
shape-umbrella = Umbrella
shape-boat = Sailing Boat
shape-gourd = Gourd
shape-pine = Pine
shape-fan = Folding Fan
shape-cat = Cat
shape-hourglass = Hourglass
shape-rabbit = Rabbit
shape-star = Star
shape-ingot = Gold Ingot
shape-duck = Duck
shape-lantern = Lantern
shape-teapot = Teapot
shape-kite = Kite
shape-bell = Temple Bell
shape-anchor = Anchor
shape-butterfly = Butterfly
shape-vase = Vase
shape-coin = Old Coin
shape-bridge = Arch Bridge
shape-turtle = Turtle
shape-lotus = Lotus
shape-crown = Crown
shape-crab = Crab
shape-pagoda = Pagoda
shape-owl = Owl
shape-moon-gate = Moon Gate
shape-maze = Maze
shape-whale = Whale
shape-elephant = Elephant
shape-castle = City Gate
shape-panda = Panda
shape-mountain = Mountains
shape-apple = Apple
shape-house = Cottage
shape-bowl = Noodle Bowl
