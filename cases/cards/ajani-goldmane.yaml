format: 1
name: Ajani Goldmane
mana_cost: "{2}{W}{W}"
colors: [white]
supertypes: [Legendary]
types: [Planeswalker]
subtypes: [Ajani]
loyalty: "4"
text: |-
  +1: You gain 2 life.
  -1: Put a +1/+1 counter on each creature you control. Those creatures gain vigilance until end of turn.
  -6: Create a white Avatar creature token. It has "This token's power and toughness are each equal to your life total."
