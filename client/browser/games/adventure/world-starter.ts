export const STARTER = `The Locked Larder
Group Bork v2.0
There is a kipper in the larder. That is all you need to know.
===
Items:
doormat,mat
A doormat lies crooked by the wall.
9
take:It is too bristly to carry.
look under,move[Reveal(smallKey),Score(5)]:People always leave it under the mat.
---
smallKey
A small key glints on the floor.
1
---
kipper,fish
A kipper lies on a blue plate.
2
eat[Score(20),Win]:It is everything that you hoped.
---
===
Rooms:
Kitchen
Contents: doormat
Detail: stove,oven = Still warm from supper.
The stove ticks as it cools. The larder is to the north.
---
Larder
Contents: kipper
Cold stone shelves, and a smell like music.
---
===
Exits:
Kitchen
n
Larder
isLocked=true
door:larder door
key:smallKey
---
Larder
s
Kitchen
---
===
`;
