format: 1
name: Snapcaster Mage
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Wizard]
power: "2"
toughness: "1"
keywords: [Flash]
text: |-
  Flash
  When this creature enters, target instant or sorcery card in your graveyard gains flashback until end of turn. The flashback cost is equal to its mana cost.
