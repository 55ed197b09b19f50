format: 1
name: "Forth Eorlingas!"
mana_cost: "{X}{R}{W}"
colors: [white, red]
types: [Sorcery]
text: |-
  Create X 2/2 red Human Knight creature tokens with trample and haste.
  Whenever one or more creatures you control deal combat damage to one or more players this turn, you become the monarch.
