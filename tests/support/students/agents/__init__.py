from .student_agent import StudentAgent

__all__ = ["StudentAgent"]
