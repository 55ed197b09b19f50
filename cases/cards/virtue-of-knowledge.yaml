format: 1
name: Virtue of Knowledge
mana_cost: "{4}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  If a permanent entering causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time.
layout: adventure
back:
  name: Vantress Visions
  mana_cost: "{1}{U}"
  colors: [blue]
  types: [Instant]
  subtypes: [Adventure]
  text: |-
    Copy target activated or triggered ability you control. You may choose new targets for the copy.
