format: 1
name: Oath of Teferi
mana_cost: "{3}{W}{U}"
colors: [white, blue]
supertypes: [Legendary]
types: [Enchantment]
text: |-
  When Oath of Teferi enters, exile another target permanent you control. Return it to the battlefield under its owner's control at the beginning of the next end step.
  You may activate the loyalty abilities of planeswalkers you control twice each turn rather than only once.
