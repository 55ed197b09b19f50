format: 1
name: "Shalai, Voice of Plenty"
mana_cost: "{3}{W}"
colors: [white]
supertypes: [Legendary]
types: [Creature]
subtypes: [Angel]
power: "3"
toughness: "4"
keywords: [Flying]
text: |-
  Flying
  You, planeswalkers you control, and other creatures you control have hexproof.
  {4}{G}{G}: Put a +1/+1 counter on each creature you control.
