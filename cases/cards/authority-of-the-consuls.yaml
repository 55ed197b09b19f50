format: 1
name: Authority of the Consuls
mana_cost: "{W}"
colors: [white]
types: [Enchantment]
text: |-
  Creatures your opponents control enter tapped.
  Whenever a creature an opponent controls enters, you gain 1 life.
