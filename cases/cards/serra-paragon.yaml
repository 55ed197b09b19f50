format: 1
name: Serra Paragon
mana_cost: "{2}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Angel]
power: "3"
toughness: "4"
keywords: [Flying]
text: |-
  Flying
  Once during each of your turns, you may play a land from your graveyard or cast a permanent spell with mana value 3 or less from your graveyard. If you do, it gains "When this permanent is put into a graveyard from the battlefield, exile it and you gain 2 life."
