format: 1
name: Cruel Bargain
mana_cost: "{B}{B}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Draw four cards. You lose half your life, rounded up.
