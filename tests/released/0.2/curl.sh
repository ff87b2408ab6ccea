field() { node -p "JSON.parse(fs.readFileSync(0)).$1"; }

GAME=$(curl -s localhost:3000/sessions -d '{"name":"Pip","seed":"curl"}')
ID=$(printf %s "$GAME" | field id)
TOKEN=$(printf %s "$GAME" | field token)

move() {
  curl -s localhost:3000/sessions/$ID/action -H "authorization: Bearer $TOKEN" -d "$1" |
    field 'events.map((event) => event.text).join("\n")'
}
move '{"choice":"rogue"}'
move '{"choice":"walk"}'
move '{"text":"101"}'
move '{"choice":"open"}'
move '{"choice":"examine"}'
move '{"choice":"sneak"}'
move '{"choice":"vault"}'
