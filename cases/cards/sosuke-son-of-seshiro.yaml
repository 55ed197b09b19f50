format: 1
name: "Sosuke, Son of Seshiro"
mana_cost: "{2}{G}{G}"
colors: [green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Snake, Warrior]
power: "3"
toughness: "4"
text: |-
  Other Snake creatures you control get +1/+0.
  Whenever a Warrior you control deals combat damage to a creature, destroy that creature at end of combat.
