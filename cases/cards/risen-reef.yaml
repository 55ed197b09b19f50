format: 1
name: Risen Reef
mana_cost: "{1}{G}{U}"
colors: [blue, green]
types: [Creature]
subtypes: [Elemental]
power: "1"
toughness: "1"
text: |-
  Whenever this creature or another Elemental you control enters, look at the top card of your library. If it's a land card, you may put it onto the battlefield tapped. If you don't put the card onto the battlefield, put it into your hand.
