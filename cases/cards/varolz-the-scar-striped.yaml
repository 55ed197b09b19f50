format: 1
name: "Varolz, the Scar-Striped"
mana_cost: "{1}{B}{G}"
colors: [black, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Troll, Warrior]
power: "2"
toughness: "2"
text: |-
  Each creature card in your graveyard has scavenge. The scavenge cost is equal to its mana cost.
  Sacrifice another creature: Regenerate Varolz.
