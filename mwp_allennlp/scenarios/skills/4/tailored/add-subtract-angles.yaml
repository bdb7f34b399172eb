basketball:
  turns-in-all:
    - "{A} catches the basketball and pivots {a}, then {b} more in the same direction. How many degrees does {A.he} turn?"
    - "{A} pivots {a} to get away from a defender. Then {A.he} pivots {b} more in the same direction to face the basket. How many degrees does {A.he} turn in all?"
    - "In a basketball drill, {A} turns {a} to the left, fakes a pass, and turns another {b} to the left. What is the total angle of the turn?"
