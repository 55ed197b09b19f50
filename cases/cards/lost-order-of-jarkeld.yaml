format: 1
name: Lost Order of Jarkeld
mana_cost: "{2}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Knight]
power: "1+*"
toughness: "1+*"
text: |-
  As this creature enters, choose an opponent.
  Lost Order of Jarkeld's power and toughness are each equal to 1 plus the number of creatures the chosen player controls.
