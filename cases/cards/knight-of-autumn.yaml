format: 1
name: Knight of Autumn
mana_cost: "{1}{G}{W}"
colors: [white, green]
types: [Creature]
subtypes: [Dryad, Knight]
power: "2"
toughness: "1"
text: |-
  When this creature enters, choose one —
  • Put two +1/+1 counters on this creature.
  • Destroy target artifact or enchantment.
  • You gain 4 life.
