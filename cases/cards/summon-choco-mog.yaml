format: 1
name: "Summon: Choco/Mog"
mana_cost: "{2}{W}"
colors: [white]
types: [Enchantment, Creature]
subtypes: [Saga, Bird, Moogle]
power: "3"
toughness: "3"
text: |-
  I, II, III, IV — Stampede! — Other creatures you control get +1/+0 until end of turn.
