format: 1
name: Kynaios and Tiro of Meletis
mana_cost: "{R}{G}{W}{U}"
colors: [white, blue, red, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Soldier]
power: "2"
toughness: "8"
text: |-
  At the beginning of your end step, draw a card. Each player may put a land card from their hand onto the battlefield, then each opponent who didn't draws a card.
