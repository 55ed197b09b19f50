format: 1
name: "Naban, Dean of Iteration"
mana_cost: "{1}{U}"
colors: [blue]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Wizard]
power: "2"
toughness: "1"
text: |-
  If a Wizard you control entering causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time.
