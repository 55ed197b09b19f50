format: 1
name: Portal Mage
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Wizard]
power: "2"
toughness: "2"
keywords: [Flash]
text: |-
  Flash
  When this creature enters during the declare attackers step, you may reselect which player or permanent target attacking creature is attacking.
