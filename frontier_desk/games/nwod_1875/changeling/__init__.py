"""What a changeling has that a mortal has not, and the pledges that anyone can swear."""
