format: 1
name: Mistbind Clique
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Faerie, Wizard]
power: "4"
toughness: "4"
keywords: [Champion, Flash, Flying]
text: |-
  Flash
  Flying
  Champion a Faerie
  When a Faerie is championed with this creature, tap all lands target player controls.
