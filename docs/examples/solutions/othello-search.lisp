;;;; Worked solutions for the Lisp kit: minimax, alpha-beta and random ties.
;;;;   sbcl --script othello-search.lisp minimax|alphabeta|random-ties DEPTH discs|weighted

(push :othello-library *features*)
(load (merge-pathnames "../kits/othello-bot.lisp" *load-truename*))

(defconstant +win+ 1000000)

(defun weight (square)
  (flet ((from-edge (line) (min (- line 1) (- 8 line))))
    (aref #2A((120 -20 20 5) (-20 -40 -5 -5) (20 -5 15 3) (5 -5 3 3))
          (from-edge (floor square 10)) (from-edge (mod square 10)))))

(defun lead (player board worth)
  "The worth of the player's squares less that of the opponent's."
  (loop for square in *squares*
        for disc = (aref board square)
        unless (eql disc 0) sum (* (if (eql disc player) 1 -1) (funcall worth square))))

(defun discs (player board) (lead player board (constantly 1)))
(defun weighted (player board) (lead player board #'weight))

(defun best-move (player board depth evaluate
                  &key prune (alpha (- -1 +win+)) (beta +win+) (moves (legal-moves player board)))
  "The first of the best moves, and its value. With PRUNE, a move that reaches BETA ends the search,
since the opponent would never allow this position."
  (flet ((reply-value (board depth alpha)
           (- (nth-value 1 (best-move (opponent player) board depth evaluate
                                      :prune prune :alpha (- beta) :beta (- alpha))))))
    (cond ((and (null moves) (null (legal-moves (opponent player) board)))
           (values nil (* +win+ (signum (discs player board)))))
          ((null moves) (values nil (reply-value board depth alpha)))
          ((zerop depth) (values nil (funcall evaluate player board)))
          (t (let ((choice nil) (best (- -1 +win+)))
               (dolist (move moves)
                 (let ((value (reply-value (board-after move player board) (- depth 1)
                                           (max alpha best))))
                   (when (> value best) (setf choice move best value))
                   (when (and prune (>= best beta)) (return))))
               (values choice best))))))

(defun shuffled (items)
  (mapcar #'cdr (sort (mapcar (lambda (item) (cons (random 1d0) item)) items) #'< :key #'car)))

(destructuring-bind (search depth evaluation) (rest sb-ext:*posix-argv*)
  (serve (lambda (player board)
           ;; A pruned move's value is only a bound, so it can never be taken for a tie. The first
           ;; best move of a shuffled list is a fair choice among the true ties.
           (best-move player board (parse-integer depth)
                      (if (string= evaluation "discs") #'discs #'weighted)
                      :prune (string/= search "minimax")
                      :moves (funcall (if (string= search "random-ties") #'shuffled #'identity)
                                      (legal-moves player board))))))
