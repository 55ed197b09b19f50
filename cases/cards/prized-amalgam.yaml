format: 1
name: Prized Amalgam
mana_cost: "{1}{U}{B}"
colors: [blue, black]
types: [Creature]
subtypes: [Zombie]
power: "3"
toughness: "3"
text: |-
  Whenever a creature enters, if it entered from your graveyard or you cast it from your graveyard, return this card from your graveyard to the battlefield tapped at the beginning of the next end step.
